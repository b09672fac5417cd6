/** @import { Refusal } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { post } from "../../client/connection/http.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";

const keyInAddress = () => /^#key=([\w-]+)/.exec(location.hash)?.[1];

/**
 * Takes up the invitation in the address, if there is one. Its key leaves the address bar once
 * the server has judged it, and until then a reload tries again.
 * @param {string | null} route Where to post the key. Null takes up none.
 * @returns {{state: "none" | "pending" | "spent", refusal?: Refusal, retry: () => void}}
 */
export function useInvitation(route) {
  const key = route && keyInAddress();
  const [outcome, setOutcome] = useState(
    /** @type {{isSpent?: boolean, refusal?: Refusal}} */ ({}),
  );

  async function accept() {
    setOutcome({});
    const { refusal } = await post(root + route, ownSecret(), { key });
    if (refusal?.code === "unavailable" || refusal?.code === "rate_limited") {
      return setOutcome({ refusal });
    }
    if (key === keyInAddress()) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    setOutcome({ isSpent: Boolean(refusal) });
  }

  useEffect(() => void (key && accept()), [key]);
  const after = outcome.isSpent ? "spent" : "none";
  return { state: key ? "pending" : after, refusal: outcome.refusal, retry: accept };
}
