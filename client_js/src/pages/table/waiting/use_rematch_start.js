/** @import { Visit } from "../use_visit.js" */
import { useEffect, useState } from "preact/hooks";
import { seatOf, seatStatus } from "../../../client/game/seating.js";
import { isChangingOptions } from "./ChangeOptions.jsx";

/**
 * Has the host's page start a rematch once everyone who was asked has sat down. If one of them
 * gives up their seat instead, what to do is the host's choice.
 * @param {Visit} visit
 * @param {string[]} asked The players whose seats were held when this page came.
 * @returns {() => void} Leaves the start to a host who has begun to arrange the table.
 */
export function useRematchStart(visit, asked) {
  const { table, isHosting, send } = visit;
  const [isArranging, setArranging] = useState(isChangingOptions);
  const isReady =
    asked.length > 0 &&
    asked.every((player) => seatOf(table, player) >= 0) &&
    table.seats.every((seat, n) => !seat?.away && seatStatus(visit, n) !== "offline");
  const isDue = isReady && isHosting && !isArranging && table.phase === "waiting";
  useEffect(() => void (isDue && send({ type: "start" }, table.host)), [isDue]);
  return () => setArranging(true);
}
