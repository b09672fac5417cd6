/** @import { Command, PartyCommand, Refusal, ServerMessage } from "../protocol.js" */
import { Socket } from "./socket.js";

const NO_SUCH_ROOM = 4404;
export const MOST_UNANSWERED = 16;

/**
 * @typedef {object} ConnectionState
 * @property {"connecting" | "live" | "reconnecting" | "missing"} status
 * @property {Refusal | null} refusal One that answers no command, such as a refused `hello`.
 *
 * @typedef {object} RoomListener
 * @property {(state: ConnectionState) => void} changed
 * @property {(message: ServerMessage) => void} received Whatever is about the room itself.
 * @property {() => void} [lost] Comes before `changed`.
 *
 * @typedef {object} Unanswered
 * @property {Command | PartyCommand} command
 * @property {(refusal: Refusal | null) => void} settle
 * @property {boolean} inFlight
 * @property {number} tries
 */

/**
 * One person's connection to a room of any kind. A command is kept, and sent again, until it is
 * answered.
 */
export class RoomConnection {
  /** @type {ConnectionState} */
  state = { status: "connecting", refusal: null };
  #lastId = 0;
  #clockOffset = 0;
  /** @type {Map<number, Unanswered>} */
  #unanswered = new Map();
  #socket;
  #listener;

  /**
   * @param {string} url
   * @param {string | undefined} secret
   * @param {RoomListener} listener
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
   * @param {Command | PartyCommand} command
   * @returns {Promise<Refusal | null>} Null when there is nothing to tell the person.
   */
  send(command) {
    return new Promise((settle) => {
      if (this.#unanswered.size >= MOST_UNANSWERED) {
        settle({ code: "unavailable", message: "", reason: null });
        return;
      }
      this.#unanswered.set(++this.#lastId, { command, settle, inFlight: false, tries: 0 });
      if (this.state.status === "live") this.#sendWaiting();
    });
  }

  /**
   * For what matters only now, such as a pick: it is never kept, resent or answered.
   * @param {Command | PartyCommand} command
   */
  tell(command) {
    if (this.state.status === "live") this.#socket.send(command);
  }

  /**
   * Call it for each message that holds the whole room. No command is sent before that.
   * @param {number} now
   */
  arrived(now) {
    this.#clockOffset = now - performance.now();
    this.#socket.provedGood();
    this.#change({ status: "live", refusal: null });
    this.#sendWaiting();
  }

  /** For when a message was missed. */
  reconnect() {
    this.#socket.replace();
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
      case "ok":
        return this.#settle(message.id, null);
      case "error": {
        const { type, id, ...refusal } = message;
        return this.#refused(id ?? 0, refusal);
      }
      case "pong":
        this.#clockOffset = message.now - performance.now();
        break;
      case "outage":
        return this.#change({ status: "reconnecting" });
      default:
        return this.#listener.received(message);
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
      // Either the first try counted, or the room has moved on. The person can see which, unless
      // another move was made in place of theirs.
      const overtaken =
        (refusal.code === "stale" && refusal.reason !== "late") ||
        (refusal.code === "wrong_phase" && entry.tries > 1);
      this.#settle(id, overtaken ? null : refusal);
    } else {
      this.#change({ refusal });
    }
  }

  /** @param {number} [closeCode] */
  #lose(closeCode) {
    for (const entry of this.#unanswered.values()) entry.inFlight = false;
    // A proxy may drop the close code, but not the error before it.
    const missing = closeCode === NO_SUCH_ROOM || this.state.refusal?.code === "not_found";
    if (missing) this.close();
    this.#listener.lost?.();
    this.#change({ status: missing ? "missing" : "reconnecting" });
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

  /** @param {Partial<ConnectionState>} changes */
  #change(changes) {
    this.state = { ...this.state, ...changes };
    this.#listener.changed(this.state);
  }
}
