import { useLayoutEffect } from "preact/hooks";
import { withCode } from "../../client/links.js";

/**
 * Keeps a lobby's code in the address bar, since people copy links from there. The history entry
 * is marked, so that this code is not taken for one that someone brought in a link.
 * @param {string | null} code
 */
export function useCodeInAddress(code) {
  useLayoutEffect(() => {
    if (!code || location.hash === withCode("", code)) return;
    history.replaceState({ showsOwnCode: true }, "", withCode(location.pathname, code));
  });
}
