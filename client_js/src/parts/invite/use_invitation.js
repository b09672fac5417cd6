/** @import { Reply } from "../../client/api.js" */
/** @import { Refusal } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { isTemporary } from "../../ui/loading.jsx";

const keyInAddress = () => /^#key=([\w-]+)/.exec(location.hash)?.[1];

/**
 * Takes up the invitation in the address, if there is one. Its key leaves the address bar once
 * the server has judged it, and until then a reload tries again.
 * @param {((body: {key: string}) => Promise<Reply<unknown>>) | null} send Null takes up none.
 * @returns {{state: "none" | "pending" | "spent", refusal?: Refusal, retry: () => void}}
 */
export function useInvitation(send) {
  const key = send && keyInAddress();
  const [outcome, setOutcome] = useState(
    /** @type {{isSpent?: boolean, refusal?: Refusal}} */ ({}),
  );

  async function accept() {
    if (!key) return;
    setOutcome({});
    const { refusal } = await send({ key });
    if (isTemporary(refusal)) return setOutcome({ refusal });
    if (key === keyInAddress()) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    setOutcome({ isSpent: Boolean(refusal) });
  }

  useEffect(() => void accept(), [key]);
  const after = outcome.isSpent ? "spent" : "none";
  return { state: key ? "pending" : after, refusal: outcome.refusal, retry: accept };
}
