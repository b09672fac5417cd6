/** @import { ConnectionState } from "../../client/connection/room_connection.js" */
/** @import { Offers, Picks, Presence, Reaction, ServerMessage, Table, TableEvent } from "../../client/protocol.js" */
import { RoomConnection } from "../../client/connection/room_connection.js";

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
 * Whether the step that was under way has been given another deadline.
 * @param {Table} before
 * @param {Table} after
 */
const hasNewDeadline = (before, after) =>
  before.turn?.step === after.turn?.step && before.turn?.deadline !== after.turn?.deadline;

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
      lost: () => this.#keep({ presence: null, picks: null }),
    });
    this.#listener = listener;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "snapshot":
        this.#seq = message.seq;
        this.#keep({ table: message.table, you: message.you });
        this.arrived(message.now);
        return this.#listener.moved(message.table, null, message.seq);
      case "update": {
        if (!this.state.table || message.seq !== this.#seq + 1) return this.reconnect();
        const table = { ...this.state.table, ...message.changes };
        // The server's clock may have jumped, and an update doesn't give the time. A pong does.
        if (hasNewDeadline(this.state.table, table)) this.check();
        this.#seq = message.seq;
        this.#show({ table });
        return this.#listener.moved(table, message.events, message.seq);
      }
      case "presence":
        return this.#show({ presence: message });
      case "picks":
        return this.#show({ picks: message });
      case "offers":
        return this.#show({ offers: message });
      case "reaction":
        return this.#listener.reacted(message);
    }
  }

  /** @param {Partial<TableData>} changes */
  #keep(changes) {
    this.state = { ...this.state, ...changes };
  }

  /** @param {Partial<TableData>} changes */
  #show(changes) {
    this.#keep(changes);
    this.#listener.changed(this.state);
  }
}
