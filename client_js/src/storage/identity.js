import { randomHex } from "./random.js";
import { Stored } from "./stored.js";

/** @type {Stored<string>} */
const storedSecret = new Stored(
  "secret",
  (value) => typeof value === "string" && /^[\w-]{22,128}$/.test(value),
);

/** @type {Stored<string>} */
export const storedName = new Stored("name", (value) => typeof value === "string");

export function ownSecret() {
  const known = storedSecret.read();
  if (known) return known;
  const secret = randomHex();
  storedSecret.write(secret);
  return secret;
}
