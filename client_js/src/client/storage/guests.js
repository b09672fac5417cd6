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
