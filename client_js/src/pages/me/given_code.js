import { transferCodeIn } from "../../client/codes.js";
import { Stored } from "../../client/storage/stored.js";

const GOOD_FOR_MS = 600_000;

/** @type {Stored<{code: string, at: number} | null>} */
const given = new Stored("transfer_code", (value) => value === null || value?.at > 0);

/** @param {string | null} code It is offered again after a reload, while it may still work. */
export const keepCode = (code) => given.write(code ? { code, at: Date.now() } : null);

/** The code that this device was last given. One in the address leaves the address bar. */
export function givenCode() {
  if (location.hash) {
    // A link that was cut short is shown as it came, so that the form can say what is wrong.
    keepCode(transferCodeIn(location.hash) ?? location.hash.slice(1));
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  const last = given.read();
  return last && Date.now() - last.at < GOOD_FOR_MS ? String(last.code) : "";
}
