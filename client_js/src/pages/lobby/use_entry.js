/** @import { Refusal } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { lobbyCodeIn } from "../../client/codes.js";
import { post } from "../../client/connection/http.js";
import { fitsInAddress, lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { useRetries } from "../../ui/use_retries.js";

const broughtCode = () => (history.state?.showsOwnCode ? null : lobbyCodeIn(location.hash));

/** @param {Refusal | null} refusal */
const isTemporary = (refusal) =>
  refusal?.code === "unavailable" || refusal?.code === "rate_limited";

/**
 * Attends a lobby, and joins it with the code in the address, if there is one. The code leaves the
 * address once it is judged. At a locked door it stays, and is tried again when the door opens.
 * @param {string} typed
 */
export function useEntry(typed) {
  const code = fitsInAddress(typed) ? broughtCode() : null;
  const [tried, setTried] = useState(/** @type {{refusal: Refusal | null} | null} */ (null));
  const [name, introduce] = useState(/** @type {string | undefined} */ (undefined));
  const refusal = tried?.refusal ?? null;
  const waitsWith = code && refusal?.reason === "locked" ? code : undefined;
  const lobby = useLobby(typed, code && !tried ? null : { code: waitsWith, name });

  async function join() {
    if (!code) return;
    const reply = await post(`${root}${lobbyRoute(typed)}/members`, ownSecret(), { code });
    if (code !== broughtCode()) return;
    const answer = reply.refusal ?? null;
    if (answer?.reason !== "locked" && !isTemporary(answer)) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    setTried({ refusal: answer });
  }

  const isDoorOpen = Boolean(waitsWith && lobby.name && lobby.standing !== "waiting");
  useEffect(() => void join(), [code]);
  useEffect(() => void (isDoorOpen && join()), [isDoorOpen]);
  useRetries(isTemporary(refusal) && refusal, join);
  const codeRefusal = lobby.closed?.reason === "wrong_code" ? lobby.closed : refusal;
  return { lobby, codeRefusal: codeRefusal?.reason === "locked" ? null : codeRefusal, introduce };
}
