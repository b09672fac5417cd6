/** @import { Command, LobbyCommand, PartyCommand, ServerMessage } from "../protocol.js" */
import { decode, encode } from "@msgpack/msgpack";

export const PING_EVERY_MS = 5000;
export const ANSWER_WITHIN_MS = 4000;
export const OPEN_WITHIN_MS = 8000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

/** Every socket's news: "opened", or "failed" for one that never did. */
export const attempts = new EventTarget();

/**
 * Random, so that the players of a dead instance don't all arrive at the next one together.
 * @param {number} failures
 */
export const retryDelay = (failures) =>
  Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.25 + 0.75 * Math.random());

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(message: ServerMessage) => void} received
 * @property {(closeCode?: number) => void} lost
 */

/** A MessagePack WebSocket that replaces itself when it closes or goes silent, until `close`. */
export class Socket {
  /** @type {WebSocket | null} */
  #wire = null;
  #failures = 0;
  /** @type {number | undefined} */
  #retry;
  /** @type {number | undefined} */
  #pings;
  /** @type {number | undefined} */
  #patience;
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {SocketListener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#open();
  }

  /** @param {Command | PartyCommand | LobbyCommand} command */
  send(command) {
    if (this.#wire?.readyState === WebSocket.OPEN) {
      this.#wire.send(encode(command, { ignoreUndefined: true }));
    }
  }

  /** Find out now whether the link is alive, as when a device wakes. */
  check() {
    if (this.#retry !== undefined) {
      this.#open();
    } else if (this.#wire?.readyState === WebSocket.OPEN) {
      this.send({ type: "ping" });
      this.#patience ??= setTimeout(() => this.replace(), ANSWER_WITHIN_MS);
    }
  }

  /** Opening proves little: a server may accept a socket only to refuse it. */
  provedGood() {
    this.#failures = 0;
  }

  /** @param {number} [closeCode] */
  replace(closeCode) {
    this.close();
    this.#retry = setTimeout(() => this.#open(), retryDelay(this.#failures++));
    this.#listener.lost(closeCode);
  }

  close() {
    clearTimeout(this.#retry);
    clearInterval(this.#pings);
    this.#retry = undefined;
    this.#heard();
    const wire = this.#wire;
    this.#wire = null;
    if (wire) {
      // A dead socket may take minutes to report its close, so nothing waits for that.
      wire.onopen = wire.onmessage = wire.onclose = null;
      wire.close();
    }
  }

  #open() {
    this.close();
    const fail = () => {
      attempts.dispatchEvent(new Event("failed"));
      this.replace();
    };
    try {
      this.#wire = new WebSocket(this.#url);
    } catch {
      // A browser throws where its policy forbids the socket. Our caller may not be built yet.
      this.#patience = setTimeout(fail);
      return;
    }
    const wire = this.#wire;
    this.#patience = setTimeout(fail, OPEN_WITHIN_MS);
    wire.binaryType = "arraybuffer";
    wire.onopen = () => {
      attempts.dispatchEvent(new Event("opened"));
      wire.onclose = ({ code }) => this.replace(code);
      this.#heard();
      this.#pings = setInterval(() => this.check(), PING_EVERY_MS);
      this.#listener.opened();
    };
    wire.onmessage = ({ data }) => {
      this.#heard();
      this.#listener.received(/** @type {ServerMessage} */ (decode(data)));
    };
    wire.onclose = fail;
  }

  #heard() {
    clearTimeout(this.#patience);
    this.#patience = undefined;
  }
}
