// What a seat says and offers, in the waiting room and in a match's list of players alike.
/** @import { Seat } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { Button } from "../../../ui/Button.jsx";
import { seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";

/** @typedef {{visit: Visit, seat: Seat, index: number}} TakenSeat */

/** @param {Element | null} choices On a small phone, they may open below the fold. */
export const bringIntoView = (choices) => choices?.scrollIntoView({ block: "nearest" });

/** @param {TakenSeat} taken */
export const rolesAt = ({ visit: { table, own }, seat, index }) => [
  own.includes(index) && t(own.length > 1 ? "players.here" : "players.you"),
  seat.player === table.host && t("players.host"),
];

/**
 * The attributes of a seat's cross, if it has one. With it, one of several people on this device
 * leaves, or the host removes a bot at once, or a person after a question.
 * @param {TakenSeat} taken
 * @param {() => void} ask
 */
export function crossAt({ visit: { table, locals, own, offers, send }, seat, index }, ask) {
  const { player } = seat;
  const canRemove = !locals.includes(player) && offers.whoMayAt("kick", index);
  const isShared = own.length > 1 && own.includes(index);
  const canLeave = isShared && !seat.away && offers.may(player, "leave");
  if (!canRemove && !canLeave) return null;

  function onClick() {
    if (canLeave) send({ type: "leave" }, player);
    else if (seat.bot) send({ type: "kick", seat: index, player }, table.host);
    else ask();
  }

  const title = t(canLeave ? "players.leave_as" : "players.remove", { name: seatName(seat) });
  return { title, "aria-label": title, onClick };
}

/** @param {TakenSeat & {onKeep: () => void}} props For a `.button-row`. */
export function RemovalAnswers({ visit: { table, offers, send }, seat, index, onKeep }) {
  const kick = /** @type {const} */ ({ type: "kick", seat: index, player: seat.player });
  const free = () => send({ ...kick, ban: false }, table.host);
  return (
    <>
      <Button label={t("players.remove_no")} onClick={onKeep} />
      {offers.whoMayAt("free", index) && <Button label={t("players.free_seat")} onClick={free} />}
      <Button label={t("players.remove_yes")} onClick={() => send(kick, table.host)} />
    </>
  );
}
