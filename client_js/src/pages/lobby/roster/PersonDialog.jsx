/** @import { RosterRow } from "../../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { LONGEST } from "../../../client/protocol.js";
import { PersonPicture } from "../../../parts/person/PersonPicture.jsx";
import { ConfirmButton, useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Form, Problem, TextField } from "../../../ui/forms.jsx";
import { currentPath, go } from "../../../ui/navigation.js";
import { t } from "../../../ui/text/translate.js";
import { areLabelsShown, LabelSwitch, shownLabel } from "../labels.jsx";
import { putCardsAway, replaceCards } from "./new_cards.js";

/**
 * What an owner can do for one person on the roster.
 * @param {{name: string, person: RosterRow, onClose: () => void}} props `name` is the lobby's.
 */
export function PersonDialog({ name, person, onClose }) {
  const { player, picture, is_named } = person;
  const [typed, setTyped] = useState(is_named ? person.name : person.label);
  const [offersLabels] = useState(!is_named && !areLabelsShown());
  const words = { name: shownLabel(person) || person.name };

  async function save() {
    // With no name, a regular would turn into a pupil, and go by an animal.
    if (is_named && !typed.trim()) return () => t("regular.blank");
    const body = is_named ? { name: typed } : { label: typed };
    const { refusal } = await api("PUT /api/lobbies/{name}/roster/{player}", {
      name,
      player,
      body,
    });
    if (refusal?.code !== "bad_message") return refusal;
    return () => t(is_named ? "error.bad_name" : "list.long_label", LONGEST);
  }

  async function erase() {
    const { refusal } = await api("DELETE /api/lobbies/{name}/members/{player}", { name, player });
    return refusal ?? putCardsAway([person]);
  }

  async function replace() {
    const refusal = await replaceCards(name, [person]);
    const printedAt = lobbyPath(name, "roster");
    if (!refusal) go(printedAt, { replace: currentPath() === printedAt });
    return refusal;
  }

  const { run, busy, problem } = useAction((/** @type {typeof save | typeof erase} */ action) =>
    action(),
  );
  /** @param {typeof save | typeof erase} action */
  const doAndClose = (action) => async () => (await run(action)) && onClose();

  return (
    <Dialog heading={person.name} asks onClose={onClose}>
      <p class="roster-portrait">
        <PersonPicture picture={picture} />
      </p>
      {offersLabels && <LabelSwitch />}
      {(is_named || areLabelsShown()) && (
        <Form class="field-row" onSubmit={doAndClose(save)}>
          <TextField
            label={t(is_named ? "regular.correct" : "roster.label")}
            dir="auto"
            autocomplete="off"
            spellcheck={false}
            value={typed}
            onChange={setTyped}
          />
          <Button label={t("lobby.save")} type="submit" look="primary" busy={busy} />
        </Form>
      )}
      <ConfirmButton
        action={t(is_named ? "regular.card" : "roster.card")}
        warning={t(is_named ? "regular.card.sure" : "roster.card.sure", words)}
        onYes={doAndClose(replace)}
      />
      {is_named && <p class="soft">{t("regular.twice")}</p>}
      <ConfirmButton
        action={t("roster.erase")}
        warning={t("roster.erase.sure", words)}
        onYes={doAndClose(erase)}
      />
      <Problem text={problem} />
    </Dialog>
  );
}
