/** @import { Belongings } from "./belongings.js" */
import { useRef, useState } from "preact/hooks";
import { spacedCode, transferCodeIn } from "../../client/codes.js";
import { ME_PATH } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { Problem, TextField } from "../../ui/forms.jsx";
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
  const [problem, setProblem] = useState(
    /** @type {Awaited<ReturnType<typeof receive>> | "bad_code"} */ (undefined),
  );
  const [isBusy, setBusy] = useState(false);
  const isUnderWay = useRef(false);

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (isUnderWay.current) return;
    const code = transferCodeIn(typed);
    if (!code) return setProblem("bad_code");
    isUnderWay.current = true;
    setBusy(true);
    setProblem(undefined);
    keepCode(code);
    const outcome = await receive(code, (belongings) => {
      keepCode(null);
      onArrive(belongings);
    });
    if (outcome === "used" || outcome === "unknown") keepCode(null);
    isUnderWay.current = false;
    setBusy(false);
    setProblem(outcome);
  }

  const address = <b translate={false}>{publicUrl(ME_PATH).replace(/^https?:\/\//, "")}</b>;
  return (
    <form class="stack" onSubmit={submit}>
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
      <button type="submit" class={leads ? "button primary" : "button"} aria-disabled={isBusy}>
        {t("me.receive.submit")}
      </button>
      <Problem text={problem ? t(`me.problem.${problem}`) : ""} />
    </form>
  );
}
