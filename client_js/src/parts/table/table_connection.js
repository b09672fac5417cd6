/** @import { ConnectionState } from "../../client/connection/room_connection.js" */
/** @import { Offers, Picks, Presence, Reaction, ServerMessage, Table, TableEvent } from "../../client/protocol.js" */
import { RoomConnection } from "../../client/connection/room_connection.js";
import { seatOf } from "../../client/game/seating.js";

/**
 * @typedef {object} TableData
 * @property {Table | null} table
 * @property {string | null} you
 * @property {Presence | null} presence Null while it is unknown.
 * @property {Picks | null} picks
 * @property {Offers | null} offers
 *
 * @typedef {ConnectionState & TableData} TableState
 *
 * @typedef {object} TableListener
 * @property {(state: TableState) => void} changed
 * @property {(table: Table, events: TableEvent[] | null, seq: number) => void} moved
 *   No events: a snapshot.
 * @property {(reaction: Reaction) => void} reacted
 */

/** @type {TableState} */
export const NOT_CONNECTED = {
  status: "connecting",
  table: null,
  you: null,
  presence: null,
  picks: null,
  offers: null,
  refusal: null,
};

/**
 * The server's count trails by up to half a second, in which someone who has just sat down would
 * seem to be watching themselves.
 * @param {TableState} before
 * @param {Table} table
 */
function presenceAfter({ presence, you, table: last }, table) {
  if (!presence || !you || !last || presence.online.includes(you)) return presence;
  if (seatOf(last, you) >= 0 || seatOf(table, you) < 0) return presence;
  const watching = Math.max(0, presence.watching - 1);
  return { ...presence, watching, online: [...presence.online, you] };
}

/** One person's connection to one table. It applies each update to its copy of the table. */
export class TableConnection extends RoomConnection {
  state = NOT_CONNECTED;
  #seq = 0;
  #listener;

  /**
   * @param {string} url
   * @param {string | undefined} secret
   * @param {TableListener} listener
   */
  constructor(url, secret, listener) {
    super(url, secret, {
      changed: () => listener.changed(this.state),
      received: (message) => this.#receive(message),
      lost: () => this.#show({ presence: null, picks: null }),
    });
    this.#listener = listener;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "snapshot":
        this.#seq = message.seq;
        this.state = { ...this.state, table: message.table, you: message.you };
        this.arrived(message.now);
        return this.#listener.moved(message.table, null, message.seq);
      case "update": {
        if (!this.state.table || message.seq !== this.#seq + 1) return this.reconnect();
        const { turn } = this.state.table;
        const table = { ...this.state.table, ...message.changes };
        // A step's deadline moves if the server's clock has jumped. A pong gives the new time.
        if (turn?.step === table.turn?.step && turn?.deadline !== table.turn?.deadline)
          this.check();
        this.#seq = message.seq;
        this.#show({ table, presence: presenceAfter(this.state, table) });
        return this.#listener.moved(table, message.events, message.seq);
      }
      case "presence":
      case "picks":
      case "offers":
        return this.#show({ [message.type]: message });
      case "reaction":
        return this.#listener.reacted(message);
    }
  }

  /** @param {Partial<TableData>} changes */
  #show(changes) {
    this.state = { ...this.state, ...changes };
    this.#listener.changed(this.state);
  }
}
