/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
import { useState } from "preact/hooks";
import { signed } from "../../client/connection/http.js";
import { lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { LONGEST_ABOUT, LONGEST_TITLE } from "../../ui/text/lengths.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/**
 * @typedef {Lobby & {name: string, settings: LobbySettings}} HostedLobby
 * @typedef {(method: string, path: string, body?: object) => Promise<boolean>} Act
 */

const LIMITS = { title: LONGEST_TITLE, about: LONGEST_ABOUT };

/**
 * An owner's requests. What they change comes back over the lobby's socket.
 * @param {string} name
 */
export function useOwnerRequests(name) {
  const [problem, setProblem] = useState("");

  /** @type {Act} */
  async function act(method, path, body) {
    setProblem("");
    const { refusal } = await signed(method, root + lobbyRoute(name) + path, ownSecret(), body);
    if (!refusal) return true;
    const isOutdated = ["not_found", "wrong_phase", "stale"].includes(refusal.code);
    if (isOutdated) setProblem(t("club.outdated"));
    else
      setProblem(
        refusal.code === "bad_message" ? t("club.bad_sign", LIMITS) : refusalText(refusal),
      );
    return false;
  }

  return { act, problem, dismiss: () => setProblem("") };
}
