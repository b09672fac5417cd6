import { isSecret } from "./identity.js";
import { Stored } from "./stored.js";

const MOST_TABLES = 30;

/** @type {Stored<{code: string, secrets: string[]}[]>} */
export const storedGuests = new Stored(
  "guests",
  (value) =>
    Array.isArray(value) &&
    value.every(
      (entry) =>
        typeof entry?.code === "string" &&
        Array.isArray(entry.secrets) &&
        entry.secrets.every(isSecret),
    ),
);

/**
 * The secrets of those who share this device at a table.
 * @param {string} code
 */
export const guestsAt = (code) =>
  storedGuests.read()?.find((at) => at.code === code)?.secrets ?? [];

/**
 * @param {string} code
 * @param {string[]} secrets
 */
export function keepGuests(code, secrets) {
  const others = (storedGuests.read() ?? []).filter((at) => at.code !== code);
  storedGuests.write(
    (secrets.length ? [...others, { code, secrets }] : others).slice(-MOST_TABLES),
  );
}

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
