/** @import { Command, Picks, Presence, Reaction, Refusal, ServerMessage, Table, TableEvent } from "../../protocol.js" */
import { Socket } from "../../connection/socket.js";

const NO_SUCH_TABLE = 4404;
export const MOST_UNANSWERED = 16;

/**
 * @typedef {object} TableState
 * @property {"connecting" | "live" | "reconnecting" | "missing"} status
 * @property {Table | null} table
 * @property {string | null} you
 * @property {Presence | null} presence Null while it is unknown.
 * @property {Picks | null} picks
 * @property {Refusal | null} refusal One that answers no command, such as a refused `hello`.
 *
 * @typedef {object} TableListener
 * @property {(state: TableState) => void} changed
 * @property {(table: Table, events: TableEvent[] | null, seq: number) => void} moved
 *   No events: a snapshot.
 * @property {(reaction: Reaction) => void} reacted
 *
 * @typedef {object} Unanswered
 * @property {Command} command
 * @property {(refusal: Refusal | null) => void} settle
 * @property {boolean} inFlight
 * @property {number} tries
 */

/** @type {TableState} */
export const NOT_CONNECTED = {
  status: "connecting",
  table: null,
  you: null,
  presence: null,
  picks: null,
  refusal: null,
};

/** One person's link to one table. A command is kept, and sent again, until it is answered. */
export class TableConnection {
  state = NOT_CONNECTED;
  #seq = 0;
  #lastId = 0;
  #clockOffset = 0;
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #socket;
  #listener;

  /**
   * @param {string} url
   * @param {string | undefined} secret
   * @param {TableListener} listener
   */
  constructor(url, secret, listener) {
    this.#listener = listener;
    this.#socket = new Socket(url, {
      opened: () => this.#socket.send({ type: "hello", secret }),
      received: (message) => this.#receive(message),
      lost: (closeCode) => this.#lose(closeCode),
    });
  }

  /**
   * @param {Command} command
   * @returns {Promise<Refusal | null>} Null when there is nothing to tell the person.
   */
  send(command) {
    return new Promise((settle) => {
      if (this.#unanswered.size >= MOST_UNANSWERED) {
        settle({ code: "unavailable", message: "" });
        return;
      }
      this.#unanswered.set(++this.#lastId, { command, settle, inFlight: false, tries: 0 });
      if (this.state.status === "live") this.#sendWaiting();
    });
  }

  /**
   * For what matters only now, such as a pick: it is never kept, resent or answered.
   * @param {Command} command
   */
  tell(command) {
    if (this.state.status === "live") this.#socket.send(command);
  }

  /** The server's time. The device's own date plays no part, since it may be wrong. */
  now() {
    return performance.now() + this.#clockOffset;
  }

  check() {
    this.#socket.check();
  }

  close() {
    this.#socket.close();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "snapshot":
        this.#seq = message.seq;
        this.#clockOffset = message.now - performance.now();
        this.#socket.provedGood();
        this.#change({ status: "live", table: message.table, you: message.you, refusal: null });
        this.#listener.moved(message.table, null, message.seq);
        this.#sendWaiting();
        break;
      case "update": {
        if (!this.state.table || message.seq !== this.#seq + 1) return this.#socket.replace();
        const table = { ...this.state.table, ...message.changes };
        this.#seq = message.seq;
        this.#change({ table });
        this.#listener.moved(table, message.events, message.seq);
        break;
      }
      case "ok":
        return this.#settle(message.id, null);
      case "error":
        return this.#refused(message.id ?? 0, { code: message.code, message: message.message });
      case "presence":
        return this.#change({ presence: message });
      case "picks":
        return this.#change({ picks: message });
      case "reaction":
        return this.#listener.reacted(message);
      case "pong":
        this.#clockOffset = message.now - performance.now();
        break;
      case "outage":
        return this.#change({ status: "reconnecting" });
    }
  }

  /**
   * @param {number} id
   * @param {Refusal} refusal
   */
  #refused(id, refusal) {
    const entry = this.#unanswered.get(id);
    if (refusal.code === "unavailable") {
      if (entry) entry.inFlight = false;
      this.#change({ status: "reconnecting" });
    } else if (entry) {
      // Either the first try counted, or the table has moved on. The person can see which.
      const overtaken =
        refusal.code === "stale" || (refusal.code === "wrong_phase" && entry.tries > 1);
      this.#settle(id, overtaken ? null : refusal);
    } else {
      this.#change({ refusal });
    }
  }

  /** @param {number} [closeCode] */
  #lose(closeCode) {
    for (const entry of this.#unanswered.values()) entry.inFlight = false;
    // A proxy may drop the close code, but not the error before it.
    const missing = closeCode === NO_SUCH_TABLE || this.state.refusal?.code === "not_found";
    if (missing) this.close();
    this.#change({ status: missing ? "missing" : "reconnecting", presence: null, picks: null });
  }

  #sendWaiting() {
    for (const [id, entry] of this.#unanswered) {
      if (entry.inFlight) continue;
      entry.inFlight = true;
      entry.tries += 1;
      this.#socket.send({ ...entry.command, id });
    }
  }

  /**
   * @param {number} id
   * @param {Refusal | null} refusal
   */
  #settle(id, refusal) {
    this.#unanswered.get(id)?.settle(refusal);
    this.#unanswered.delete(id);
  }

  /** @param {Partial<TableState>} changes */
  #change(changes) {
    this.state = { ...this.state, ...changes };
    this.#listener.changed(this.state);
  }
}
