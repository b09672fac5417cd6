/** @import { Reply } from "../../../client/api.js" */
/** @import { OpenLobby } from "../LobbyFrame.jsx" */
import { today } from "../../../client/dates.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { usePolled } from "../../../ui/loading.jsx";
import { checkClock, useEachMinute } from "../../../ui/timers.js";

/** The server shares one answer for three seconds, so a sooner request could miss a change. */
export const SHARED_FOR_MS = 3500;
const MINUTE_MS = 60_000;

/** Each answer reads all of a lobby's people, and a whole school may have the page open. */
export const aMinuteOrTwo = () => MINUTE_MS * (1 + Math.random());

/**
 * What `load` gives for the reader's own date. No go tells the lobby of itself, so this follows
 * only changes such as a ban or a new name, and does that slowly for all but the owners.
 * @template T
 * @param {OpenLobby} lobby
 * @param {(date: string) => Promise<Reply<T>>} load
 * @param {{stage?: unknown, pause?: () => number}} [when] A new `stage` is loaded at once.
 */
export function useDailyBoard(lobby, load, { stage, pause } = {}) {
  useEachMinute();
  const date = today();

  async function loadToday() {
    const reply = await load(date);
    // The date may have been refused because this device's clock is wrong.
    if (reply.refusal?.code === "bad_message") await checkClock();
    return reply;
  }

  return usePolled(`${date} ${stage}`, loadToday, {
    version: lobby.revision,
    delay: () => (isOwn(lobby) ? SHARED_FOR_MS : aMinuteOrTwo()),
    pause,
  });
}
