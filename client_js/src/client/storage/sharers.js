import { isSecret } from "./identity.js";
import { Stored } from "./stored.js";

const MOST_SHARERS = 60;

/**
 * Someone who has shared this device. A rematch's link names no earlier table, so these are how
 * the page knows whose seats it holds.
 * @typedef {object} Sharer
 * @property {string} player
 * @property {string} [secret] A guest's. The owner's is kept elsewhere.
 * @property {boolean} away Whether they had left their match when it was last seen.
 */

/** @type {Stored<Sharer[]>} */
export const storedSharers = new Stored(
  "sharers",
  (value) =>
    Array.isArray(value) &&
    value.every((one) => typeof one?.player === "string" && (!one.secret || isSecret(one.secret))),
);

/** @param {string | undefined} player */
export const sharer = (player) => storedSharers.read()?.find((one) => one.player === player);

/** @param {Sharer[]} latest */
export function noteSharers(latest) {
  if (latest.every(({ player, away }) => sharer(player)?.away === away)) return;
  const others = (storedSharers.read() ?? []).filter(
    (a) => !latest.some((b) => a.player === b.player),
  );
  storedSharers.write([...others, ...latest].slice(-MOST_SHARERS));
}
