/** @import { Command, LobbyCommand, PartyCommand, ServerMessage, WatchCommand } from "../protocol.js" */
import { decode, encode } from "@msgpack/msgpack";
import { noteSignedOut } from "../storage/people.js";
import { attempts, webSocketTo } from "./opening.js";

export const PING_EVERY_MS = 5000;
export const ANSWER_WITHIN_MS = 4000;
export const OPEN_WITHIN_MS = 8000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const SIGNED_OUT = 4401;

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

/**
 * A MessagePack WebSocket that replaces itself when it closes or goes silent, until `close`, or
 * until the secret that it gave is signed out.
 */
export class Socket {
  /** @type {WebSocket | null} */
  #webSocket = null;
  #failures = 0;
  #timeouts = 0;
  /** @type {number | undefined} */
  #retry;
  /** @type {number | undefined} */
  #pings;
  /** @type {number | undefined} */
  #timeout;
  /** @type {string | null | undefined} The last that it gave. */
  #secret;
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

  /** @param {Command | PartyCommand | LobbyCommand | WatchCommand} command */
  send(command) {
    if ("secret" in command) this.#secret = command.secret;
    if (this.#webSocket?.readyState === WebSocket.OPEN) {
      this.#webSocket.send(encode(command, { ignoreUndefined: true }));
    }
  }

  /** Find out now whether the connection is alive, as when a device wakes. */
  check() {
    if (this.#retry !== undefined) {
      this.#open();
    } else if (this.#webSocket?.readyState === WebSocket.OPEN) {
      this.send({ type: "ping" });
      this.#timeout ??= setTimeout(() => this.replace(), ANSWER_WITHIN_MS);
    }
  }

  /** Resets the backoff. Opening doesn't, since a server may accept a socket only to refuse it. */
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
    this.#stopTimeout();
    const webSocket = this.#webSocket;
    this.#webSocket = null;
    if (webSocket) {
      // A dead socket may take minutes to report its close, so nothing waits for that.
      webSocket.onopen = webSocket.onmessage = webSocket.onclose = null;
      webSocket.close();
    }
  }

  #open() {
    this.close();
    const fail = () => {
      attempts.dispatchEvent(new Event("failed"));
      this.replace();
    };
    try {
      this.#webSocket = webSocketTo(this.#address());
    } catch {
      // A browser throws where its policy forbids the socket. Report it in a moment, since our
      // listener's constructor may still be running.
      this.#timeout = setTimeout(fail);
      return;
    }
    const webSocket = this.#webSocket;
    this.#timeout = setTimeout(() => {
      this.#timeouts++;
      fail();
    }, OPEN_WITHIN_MS);
    webSocket.binaryType = "arraybuffer";
    webSocket.onopen = () => {
      attempts.dispatchEvent(new Event("opened"));
      webSocket.onclose = ({ code }) =>
        code === SIGNED_OUT ? this.#signOut() : this.replace(code);
      this.#stopTimeout();
      this.#pingWhenQuiet();
      this.#listener.opened();
    };
    webSocket.onmessage = ({ data }) => {
      this.#stopTimeout();
      this.#pingWhenQuiet();
      const message = /** @type {ServerMessage} */ (decode(data));
      // A proxy may drop the close code, but not the error before it.
      if (message.type === "error" && message.reason === "signed_out") this.#signOut();
      else this.#listener.received(message);
    };
    webSocket.onclose = fail;
    // One that was opened early may have had its event before anyone listened.
    if (webSocket.readyState === WebSocket.OPEN) {
      queueMicrotask(() => webSocket.dispatchEvent(new Event("open")));
    }
  }

  /** A proxy that routes by room would go on choosing an instance that hangs, but for `try`. */
  #address() {
    if (!this.#timeouts) return this.#url;
    const url = new URL(this.#url);
    url.searchParams.set("try", String(this.#timeouts));
    return url.href;
  }

  #signOut() {
    this.close();
    if (this.#secret) noteSignedOut(this.#secret);
  }

  /** Any message shows that the socket is alive, and a school's pings add up. */
  #pingWhenQuiet() {
    clearInterval(this.#pings);
    this.#pings = setInterval(() => this.check(), PING_EVERY_MS);
  }

  #stopTimeout() {
    clearTimeout(this.#timeout);
    this.#timeout = undefined;
  }
}
