/** @import { Me, Table } from "../../../client/protocol.js" */
import { today } from "../../../client/dates.js";
import { shownRules } from "../../../client/game/rules.js";
import { usePeople } from "../../../client/storage/people.js";
import { goAt, loadMe, usePauseUntilCounted } from "../../../parts/person/use_me.js";
import { useApi, usePolled } from "../../../ui/loading.jsx";

/** @typedef {ReturnType<typeof useResults>} Results */

/**
 * Once a match has ended: its review, and what it did to the records of each person on this device.
 * @param {Table} table
 */
export function useResults(table) {
  const { code, rules, phase, stopped } = table;
  /** @param {{player?: string, former?: string[]}} person */
  const seatOf = ({ player, former = [] }) =>
    table.seats.findIndex((seat) => seat && [player, ...former].includes(seat.player));
  const seated = usePeople().everyone.filter((person) => seatOf(person) >= 0);
  const isOver = phase === "finished";
  const retries = seated.length > 0;
  const review = useApi("GET /api/tables/{code}/review", isOver ? { code } : null, { retries });

  async function load() {
    const replies = await Promise.all(seated.map(loadMe));
    const refusal = replies.find((reply) => reply.refusal)?.refusal;
    return refusal ? { refusal } : { answer: replies.flatMap(({ answer }) => answer ?? []) };
  }

  const pause = usePauseUntilCounted(isOver && !stopped && code);
  /** @param {Me} me A match is one of a person's places until its result has reached them. */
  const isAwaited = (me) => me.places.some((place) => place.code === code);
  const everyone = usePolled(isOver && seated.map(({ player }) => player).join(), load, {
    pause: (all) => (all.some(isAwaited) ? pause : 0),
  });

  const own = (everyone ?? []).map((me) => ({
    seat: seatOf(me),
    beaten: me.recent.find((game) => game.code === code)?.beaten ?? [],
    // Tables whose rules differ only in what makes no difference share their records.
    records: me.records.find((it) => shownRules(rules).every((by) => it.rules[by] === rules[by])),
  }));
  const hasPlayedDaily = (everyone ?? []).some((me) => goAt(me, today()).state === "done");
  return { review, own: own.filter(({ seat }) => seat >= 0), hasPlayedDaily };
}
