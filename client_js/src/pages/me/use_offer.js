/** @import { Offer } from "./transfer.js" */
import { useEffect, useState } from "preact/hooks";
import { ownBelongings } from "./belongings.js";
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
export function useOffer() {
  const [sending, setSending] = useState(/** @type {Sending} */ ({}));
  const { offer, isBusy } = sending;

  useEffect(() => {
    if (!offer) return;
    let isShown = true;
    /** @type {number} */
    let timer;
    const ask = async () => {
      const state = Date.now() < offer.until ? await stateOf(offer) : "expired";
      if (!isShown) return;
      if (state === "open") timer = setTimeout(ask, ASK_EVERY_MS);
      else setSending({ ending: state });
    };
    timer = setTimeout(ask, ASK_EVERY_MS);
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [offer]);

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
