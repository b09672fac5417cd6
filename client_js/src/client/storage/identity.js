import { randomHex } from "./random.js";
import { Stored } from "./stored.js";

/** @param {unknown} value */
export const isSecret = (value) => typeof value === "string" && /^[\w-]{22,128}$/.test(value);

/** @type {Stored<string>} */
export const storedSecret = new Stored("secret", isSecret);

/** @type {Stored<string | undefined>} */
export const storedName = new Stored(
  "name",
  (value) => typeof value === "string" && value.trim() !== "",
);

export function ownSecret() {
  const known = storedSecret.read();
  if (known) return known;
  const secret = randomHex();
  storedSecret.write(secret);
  return secret;
}
