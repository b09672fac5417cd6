/** @import { Table } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../client/connection/http.js";
import { showsRounds } from "../../client/game/rules.js";
import { hasPersonPresent, seatOf } from "../../client/game/seating.js";
import { root } from "../../client/site.js";
import { awaitedMatches, recordMatch, stopAwaiting } from "../../client/storage/records.js";
import { useRetries } from "../../ui/use_retries.js";

/** @param {Table} table */
const mayEndSoon = (table) =>
  hasPersonPresent(table) && (!showsRounds(table.rules) || table.round === table.rules.rounds);

/**
 * @param {{code: string, player: string}} match
 * @returns {Promise<boolean>} Whether it is worth asking again soon.
 */
async function recordIfOver({ code, player }) {
  const url = `${root}api/tables/${code}`;
  const { answer, refusal } = await request(url);
  if (refusal?.code === "not_found") {
    stopAwaiting(code);
    return false;
  }
  if (refusal) return true;
  const { table } = answer;
  if (table.phase !== "finished") return mayEndSoon(table);
  const review = await request(`${url}/review`);
  if (review.refusal) return true;
  const seat = review.answer.seats[seatOf(table, player)];
  if (seat) recordMatch(table, seat);
  else stopAwaiting(code);
  return false;
}

/**
 * Records the matches whose end this browser missed, and then draws its component again.
 * @param {string} [shown] The code of a match that is on the screen, and so records itself.
 */
export function useCatchUp(shown) {
  const [last, setLast] = useState({ isBehind: false });

  async function catchUp() {
    const missed = awaitedMatches().filter(({ code }) => code !== shown);
    let isBehind = false;
    for (const match of missed) isBehind = (await recordIfOver(match)) || isBehind;
    if (missed.length) setLast({ isBehind });
  }

  useEffect(() => void catchUp(), [shown]);
  useRetries(last.isBehind && last, catchUp);
}
