/** @import { MatchReview } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
/** @import { Best } from "../../../client/game/tally.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../../../client/connection/http.js";
import { seatOf } from "../../../client/game/seating.js";
import { awaitMatch, recordMatch } from "../../../client/storage/records.js";
import { useCatchUp } from "../../../parts/records/use_catch_up.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { useRetries } from "../../../ui/use_retries.js";

/**
 * Fetches the review as soon as the match ends, and puts it in the records of the device's owner.
 * @param {Visit} visit
 */
export function useReview({ table, locals }) {
  const [beaten, setBeaten] = useState(/** @type {Best[]} */ ([]));
  const [owner] = locals;
  const isSeated = seatOf(table, owner) >= 0;
  useLayoutEffect(() => {
    if (isSeated) awaitMatch(table.code, owner);
  }, [isSeated]);
  useCatchUp(table.code);

  /**
   * Not an effect, because it must finish for someone who has gone straight on to another go.
   * @param {string} url
   * @returns {Promise<import("../../../client/connection/http.js").Reply<MatchReview>>}
   */
  async function fetchAndRecord(url) {
    const reply = await request(url);
    const seat = reply.answer?.seats[seatOf(table, owner)];
    if (seat) setBeaten(recordMatch(table, seat));
    return reply;
  }

  const path = table.phase === "finished" ? `api/tables/${table.code}/review` : null;
  const review = useAnswer(path, fetchAndRecord);
  useRetries(isSeated && review.refusal, review.retry);
  return { review, beaten };
}
