/** @import { Offers } from "../../client/protocol.js" */

/** @typedef {"sit" | "leave" | "add_bot" | "rematch" | "react" | "hurry_bots"} OfferedCommand */

/** @extends {Map<string | null, Offers>} What the server offers each player on one device. */
export class DeviceOffers extends Map {
  /**
   * @param {string | null} player
   * @param {OfferedCommand} command
   */
  may(player, command) {
    return this.get(player)?.commands.includes(command) ?? false;
  }

  /** @param {OfferedCommand} command */
  whoMay(command) {
    return [...this.keys()].find((player) => this.may(player, command));
  }

  /**
   * @param {"stand_in" | "hurry" | "kick" | "free"} command One that is about another's seat.
   * @param {number} seat
   */
  whoMayAt(command, seat) {
    return [...this.keys()].find((player) => this.get(player)?.[command].includes(seat));
  }
}
