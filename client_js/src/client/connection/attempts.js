// Apart from `socket.js`, so that the first load can listen without holding MessagePack.

/** Every socket's news: "opened", or "failed" for one that never did. */
export const attempts = new EventTarget();
