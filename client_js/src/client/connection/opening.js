// What the first load needs of sockets. The rest is in `socket.js`, which holds MessagePack.

/** Every socket's news: "opened", or "failed" for one that never did. */
export const attempts = new EventTarget();

/** @type {Map<string, WebSocket>} Those that are opened and not yet in use, by address. */
const early = new Map();

/**
 * Begins a socket's handshake while the code that will use it is still on its way.
 * @param {string} url
 * @returns {() => void} Closes it, unless it is in use by then.
 */
export function openEarly(url) {
  try {
    early.set(url, new WebSocket(url));
  } catch {
    // A browser's policy forbids it. Whoever tries next reports that.
  }
  return () => {
    early.get(url)?.close();
    early.delete(url);
  };
}

/**
 * The socket that was opened early, which may be open already, or else a new one.
 * @param {string} url
 */
export function webSocketTo(url) {
  const begun = early.get(url);
  early.delete(url);
  return begun && begun.readyState <= WebSocket.OPEN ? begun : new WebSocket(url);
}
