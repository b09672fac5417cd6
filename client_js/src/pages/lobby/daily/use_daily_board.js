/** @import { OpenLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { today } from "../../../client/dates.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { usePolled } from "../../../ui/loading.jsx";
import { checkClock, useEachMinute, useLasting } from "../../../ui/timers.js";

/** The server shares one answer for three seconds, so a sooner request could miss a change. */
const SHARED_FOR_MS = 3500;
const MINUTE_MS = 60_000;

/** Each answer reads all of a lobby's people, and a whole school may have the page open. */
const aMinuteOrTwo = () => MINUTE_MS * (1 + Math.random());

/**
 * The board for the reader's own date. No go tells the lobby of itself, so this follows
 * only changes such as a ban or a new name, and does that slowly for all but the owners.
 * @param {OpenLobby} lobby
 * @param {string} ownName The reader's.
 */
export function useDailyBoard(lobby, ownName) {
  useEachMinute();
  const date = today();
  // Someone who comes straight from their go, or has just given a name, may first get an answer
  // from before that, so the board is loaded once more.
  const stage = useLasting(`${lobby.name} ${ownName}`, SHARED_FOR_MS);

  async function loadToday() {
    const reply = await api("GET /api/lobbies/{name}/daily", {
      name: lobby.name,
      query: { today: date },
    });
    // The date may have been refused because this device's clock is wrong.
    if (reply.refusal?.code === "bad_message") await checkClock();
    return reply;
  }

  return usePolled(`${date} ${stage}`, loadToday, {
    version: lobby.revision,
    delay: () => (isOwn(lobby) ? SHARED_FOR_MS : aMinuteOrTwo()),
    pause: aMinuteOrTwo,
  });
}
