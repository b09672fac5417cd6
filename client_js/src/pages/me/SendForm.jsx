/** @import { Offer } from "./transfer.js" */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { usePolled } from "../../ui/use_polled.js";
import { ownBelongings } from "./belongings.js";
import { ShownCode } from "./ShownCode.jsx";
import { erase, send, stateOf } from "./transfer.js";

const ASK_EVERY_MS = 2000;

/**
 * @typedef {object} Sending
 * @property {Offer} [offer] While its code can be used.
 * @property {"taken" | "expired" | "withdrawn"} [ending]
 * @property {Awaited<ReturnType<typeof send>>["problem"]} [problem]
 * @property {boolean} [isBusy]
 */

/** This device's belongings on offer under a code, and what became of them. */
function useOffer() {
  const [sending, setSending] = useState(/** @type {Sending} */ ({}));
  const { offer, isBusy } = sending;

  const ask = async () => ({ answer: offer && (await stateOf(offer)) });
  const state = usePolled(offer?.id ?? null, ask, { pause: () => ASK_EVERY_MS });
  useEffect(() => void (state && state !== "open" && setSending({ ending: state })), [state]);

  async function make() {
    if (isBusy) return;
    setSending({ isBusy: true });
    setSending(await send(ownBelongings()));
  }

  async function withdraw() {
    if (!offer) return;
    // It would be false comfort to call a code cancelled that someone has just used.
    const state = await stateOf(offer);
    if (state !== "open") setSending({ ending: state });
    else
      setSending((await erase(offer.id)) ? { ending: "withdrawn" } : { offer, problem: "offline" });
  }

  return { ...sending, make, withdraw };
}

/** @param {{leads: boolean}} props */
export function SendForm({ leads }) {
  const { offer, ending, problem, isBusy, make, withdraw } = useOffer();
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
        busy={isBusy}
        onClick={offer ? withdraw : make}
      />
      <Problem text={problem ? t(`me.problem.${problem}`) : ""} />
    </section>
  );
}
