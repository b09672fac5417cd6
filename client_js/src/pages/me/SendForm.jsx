/** @import { Offer } from "./transfer.js" */
import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";
import { ownBelongings } from "./belongings.js";
import { ShownCode } from "./ShownCode.jsx";
import { erase, send, stateOf } from "./transfer.js";

const ASK_EVERY_MS = 2000;

/** @typedef {{offer?: Offer, ending?: "taken" | "expired" | "withdrawn"}} Sending */

/**
 * Offers this device's belongings under a code, and says what became of them.
 * @param {{leads: boolean}} props
 */
export function SendForm({ leads }) {
  const [{ offer, ending }, setSending] = useState(/** @type {Sending} */ ({}));
  const { run, busy, problem } = useAction(() => (offer ? withdraw(offer) : make()));

  const ask = async () => ({ answer: offer && (await stateOf(offer)) });
  const state = usePolled(offer?.id ?? null, ask, { pause: () => ASK_EVERY_MS });
  useEffect(() => void (state && state !== "open" && setSending({ ending: state })), [state]);

  async function make() {
    setSending({});
    const sent = await send(ownBelongings());
    setSending({ offer: sent.offer });
    return sent.problem && t(`me.problem.${sent.problem}`);
  }

  /** @param {Offer} shown */
  async function withdraw(shown) {
    // It would be false comfort to call a code cancelled that someone has just used.
    const now = await stateOf(shown);
    if (now === "open" && !(await erase(shown.id))) return t("me.problem.offline");
    setSending({ ending: now === "open" ? "withdrawn" : now });
  }

  return (
    <section class="stack">
      <h2>{t("me.send")}</h2>
      <div class="stack" aria-live="polite">
        {offer ? (
          <ShownCode offer={offer} />
        ) : (
          <p class={ending ? "notice" : "soft"}>
            {t(ending ? `me.ending.${ending}` : "me.send.about")}
          </p>
        )}
      </div>
      <Button
        label={t(offer ? "me.send.withdraw" : "me.send.make")}
        look={leads && !offer && ending !== "taken" ? "primary" : ""}
        busy={busy}
        onClick={run}
      />
      <Problem text={problem} />
    </section>
  );
}
