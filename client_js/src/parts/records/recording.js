/** @import { Table } from "../../client/protocol.js" */
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../client/api.js";
import { showsRounds } from "../../client/game/rules.js";
import { hasPersonPresent, seatOf } from "../../client/game/seating.js";
import {
  awaitedMatches,
  awaitMatch,
  recordMatch,
  stopAwaiting,
} from "../../client/storage/records.js";
import { useLoaded, useRetries } from "../../ui/loading.jsx";

/**
 * Fetches the review as soon as the match ends, and puts it in the records of the device's owner.
 * @param {Table} table
 * @param {string} owner
 */
export function useReview(table, owner) {
  const isSeated = seatOf(table, owner) >= 0;
  useLayoutEffect(() => void (isSeated && awaitMatch(table.code, owner)), [isSeated]);
  useCatchUp(table.code);
  const finished = table.phase === "finished" ? table.code : null;
  return useLoaded(finished, () => record(table, owner), { retries: isSeated });
}

/**
 * Records the matches whose end this browser missed, and then draws its component again.
 * @param {string} [shown] The code of a match that is on the screen, and so records itself.
 */
export function useCatchUp(shown) {
  const { answer: behind, retry } = useLoaded(`all but ${shown}`, async () => {
    const unrecorded = [];
    for (const match of awaitedMatches()) {
      if (match.code !== shown && (await recordIfOver(match))) unrecorded.push(match);
    }
    return { answer: unrecorded };
  });
  useRetries(behind?.length && behind, retry);
}

/**
 * @param {{code: string, player: string}} match
 * @returns {Promise<boolean>} Whether it is worth asking again soon.
 */
async function recordIfOver({ code, player }) {
  const { answer, refusal } = await api("GET /api/tables/{code}", { code });
  if (refusal?.code === "not_found") stopAwaiting(code);
  if (refusal) return refusal.code !== "not_found";
  const { table } = answer;
  if (table.phase === "finished") return Boolean((await record(table, player)).refusal);
  const mayBeLastRound = !showsRounds(table.rules) || table.round === table.rules.rounds;
  return hasPersonPresent(table) && mayBeLastRound;
}

/**
 * Answers with the review, and the records that it beat. It finishes even for someone who has gone
 * straight on to another match.
 * @param {Table} table
 * @param {string} player
 */
async function record(table, player) {
  const { answer, refusal } = await api("GET /api/tables/{code}/review", { code: table.code });
  if (refusal) return { refusal };
  const seat = answer.seats[seatOf(table, player)];
  if (!seat) stopAwaiting(table.code);
  return { answer: { ...answer, beaten: seat ? recordMatch(table, seat) : [] } };
}
