/** @import { Refusal, Seat } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { localSeats, seatOf } from "../../../client/game/seating.js";
import { whyKeptOut } from "../../../parts/table/offers.js";
import { takeQuickSeat } from "./quick_seat.js";

/**
 * A waiting table frees the seats of a device that is offline, though its phone may only have been
 * locked. This seats its people again when it is back.
 * @param {Visit} visit
 * @param {(refusal: Refusal | null) => void} report
 */
export function useSeatKeeping(visit, report) {
  const { table, gap, story, leavers, addLocal } = visit;
  const before = useRef({ gap, seats: /** @type {Seat[]} */ ([]) });
  const leaving = useRef(new AbortController());
  useEffect(() => () => leaving.current.abort(), []);

  /** @param {Seat[]} lost */
  async function sitAgain(lost) {
    if (table.quick && table.lobby && localSeats(visit).length === 0) {
      const [name, ...companions] = lost.map((seat) => seat.name);
      const quick = { lobby: table.lobby, name, companions, tries: 0 };
      return takeQuickSeat(visit, quick, leaving.current.signal, { held: false });
    }
    for (const { name, player } of table.phase === "waiting" ? lost : []) {
      const refusal = await addLocal(name, player);
      // Whoever is banned has a notice of their own, and the others keep their seats.
      if (refusal && refusal.reason !== "banned") return refusal;
    }
    return null;
  }

  useLayoutEffect(() => {
    const wasOffline =
      gap !== before.current.gap ||
      story.at(-1)?.events.some((event) => event.type === "left" && event.reason === "offline");
    const lost = before.current.seats.filter(
      ({ player }) =>
        seatOf(table, player) < 0 && !whyKeptOut(visit, player) && !leavers.has(player),
    );
    const seats = localSeats(visit).flatMap((index) => table.seats[index] ?? []);
    before.current = { gap, seats: seats.filter(({ away }) => !away) };
    if (wasOffline && lost.length) sitAgain(lost).then(report);
  }, [table]);
}
