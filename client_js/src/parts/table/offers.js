/** @import { Table } from "../../client/protocol.js" */
/** @import { DeviceState } from "./device.js" */
import { keptOut } from "../../client/game/seating.js";

/**
 * Why a player on this device can only watch.
 * @param {DeviceState & {table: Table}} visit
 * @param {string | null} player
 */
export const whyKeptOut = (visit, player) =>
  visit.keptOut.get(player ?? "") ?? keptOut(visit.table, player);

/**
 * Whether the server offers a command to this player, who is on this device.
 * @param {DeviceState} visit
 * @param {string | null} player
 * @param {"sit" | "leave" | "add_bot" | "rematch" | "react" | "hurry_bots"} command
 */
export const mayCommand = ({ offers }, player, command) =>
  offers.get(player ?? "")?.commands.includes(command) ?? false;

/**
 * Someone on this device who is offered a command.
 * @param {DeviceState} visit
 * @param {Parameters<typeof mayCommand>[2]} command
 */
export const whoMay = (visit, command) =>
  [...visit.offers.keys()].find((player) => mayCommand(visit, player, command));

/**
 * Someone on this device who is offered a command about another's seat.
 * @param {DeviceState} visit
 * @param {"stand_in" | "hurry" | "kick" | "free"} command
 * @param {number} seat
 */
export const whoMayAt = ({ offers }, command, seat) =>
  [...offers].find(([, offered]) => offered[command].includes(seat))?.[0];
