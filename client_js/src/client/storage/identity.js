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

/** 128 random bits in hex. Unlike `randomUUID`, this works on plain HTTP. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export function ownSecret() {
  const known = storedSecret.read();
  if (known) return known;
  const secret = randomHex();
  storedSecret.write(secret);
  return secret;
}
