/** @import { Belongings } from "./belongings.js" */
import { useState } from "preact/hooks";
import { spacedCode, transferCodeIn } from "../../client/codes.js";
import { ME_PATH } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../ui/forms.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { keepCode } from "./given_code.js";
import { receive } from "./transfer.js";

/**
 * A link's code waits for a press. A scanner's preview would otherwise spend it, and someone
 * else's link would change who this device is.
 * @param {{given: string, leads: boolean, onArrive: (belongings: Belongings) => void}} props
 */
export function ReceiveForm({ given, leads, onArrive }) {
  const [typed, setTyped] = useState(transferCodeIn(given) ? spacedCode(given) : given);
  const { run, busy, problem } = useAction(take);

  async function take() {
    const code = transferCodeIn(typed);
    if (!code) return t("me.problem.bad_code");
    keepCode(code);
    const outcome = await receive(code, (belongings) => {
      keepCode(null);
      onArrive(belongings);
    });
    if (outcome === "used" || outcome === "unknown") keepCode(null);
    return outcome && t(`me.problem.${outcome}`);
  }

  const address = <b translate={false}>{publicUrl(ME_PATH).replace(/^https?:\/\//, "")}</b>;
  const look = leads ? "primary" : "";
  return (
    <Form class="stack" onSubmit={run}>
      <h2>{t("me.receive")}</h2>
      <p class="soft">{given ? t("me.receive.given") : rich("me.receive.how", { address })}</p>
      <TextField
        label={t("me.receive.label")}
        value={typed}
        placeholder="BCDF-2345-HJKM-679X"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onChange={setTyped}
      />
      <Button label={t("me.receive.submit")} type="submit" look={look} busy={busy} />
      <Problem text={problem} />
    </Form>
  );
}
