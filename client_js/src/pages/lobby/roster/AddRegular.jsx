import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { MAX_ROSTER } from "../../../client/protocol.js";
import { useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../../ui/forms.jsx";
import { plainName } from "../../../ui/text/names.js";
import { lengthProblem } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";

/** @typedef {{player: string, name: string}} Named */

/** @param {string} name The same for "Zoë B." and "zoe b". */
export const folded = (name) => plainName(name).replace(/[\s.'’-]/g, "");

/**
 * Adds a regular, and asks first if a member has that name. `onChosen` is given the new one, or
 * the member who turned out to be meant.
 * @param {{lobby: string, label: string, members: Named[], value: string,
 *   onChange: (typed: string) => void, onChosen: (who: Named) => void}} props
 */
export function AddRegular({ lobby, label, members, value, onChange, onChosen }) {
  const name = value.trim();
  const [askedOf, setAskedOf] = useState("");
  const namesake = members.find((each) => each.name && folded(each.name) === folded(name));

  /** @param {Named} who */
  function choose(who) {
    setAskedOf("");
    onChosen(who);
  }

  /** @param {boolean} isAnother */
  async function add(isAnother) {
    if (!name) return () => t("regular.blank");
    if (namesake && !isAnother) return setAskedOf(name);
    if (lengthProblem("name", name)) return () => lengthProblem("name", name);
    const body = { labels: [""], names: [name] };
    const { answer, refusal } = await api("POST /api/lobbies/{name}/roster", { name: lobby, body });
    if (refusal?.reason === "roster_full") return () => t("regular.full", { most: MAX_ROSTER });
    // The key of their first card is dropped here. An owner makes a new one when it is wanted.
    for (const { player, name } of answer?.members ?? []) choose({ player, name });
    return refusal;
  }

  const { run, busy, problem } = useAction(add, { typed: "name" });
  return (
    <>
      <Form class="field-row" onSubmit={() => run(false)}>
        <TextField
          label={label}
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          value={value}
          onChange={onChange}
        />
        <Button label={t("regular.add")} type="submit" busy={busy} />
        <Problem text={problem} />
      </Form>
      {namesake && askedOf === name && (
        <div class="notice stack">
          <p role="alert">{t("regular.namesake", { name: namesake.name })}</p>
          <div class="button-row">
            <Button label={t("regular.same")} onClick={() => choose(namesake)} />
            <Button label={t("regular.another")} busy={busy} onClick={() => run(true)} />
          </div>
        </div>
      )}
    </>
  );
}
