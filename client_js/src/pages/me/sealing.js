import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { scryptAsync } from "@noble/hashes/scrypt.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { TRANSFER_CODE_LENGTH } from "../../client/codes.js";
import { CODE_ALPHABET } from "../../client/protocol.js";

// A code has 72 bits. This makes each guess at one cost 8 MB, and an old tablet can still do it.
const STRETCH = { N: 2 ** 13, r: 8, p: 1, dkLen: 48 };
const SALT = "shutbox transfer 1";

/** @typedef {{id: string, key: Uint8Array}} Keys Only `id` is for the server. */

export function newCode() {
  // Higher bytes would favour the alphabet's first characters.
  const fair = 256 - (256 % CODE_ALPHABET.length);
  let code = "";
  while (code.length < TRANSFER_CODE_LENGTH) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < fair) code += CODE_ALPHABET[byte % CODE_ALPHABET.length];
  }
  return code;
}

/**
 * @param {string} code
 * @returns {Promise<Keys>} Neither tells anything of the other.
 */
export async function keysOf(code) {
  const bytes = await scryptAsync(code, SALT, STRETCH);
  return { key: bytes.slice(0, 32), id: bytesToHex(bytes.slice(32)) };
}

/** @param {Keys} keys */
const cipher = ({ key }) => managedNonce(xchacha20poly1305)(key);

/**
 * @param {Keys} keys
 * @param {string} text
 */
export const seal = (keys, text) => cipher(keys).encrypt(new TextEncoder().encode(text));

/**
 * @param {Keys} keys
 * @param {Uint8Array} sealed
 * @returns {string | undefined} Nothing if a single bit was changed.
 */
export function unseal(keys, sealed) {
  try {
    return new TextDecoder().decode(cipher(keys).decrypt(sealed));
  } catch {
    return undefined;
  }
}
