import { CODE_ALPHABET, TRANSFER_CODE_LENGTH } from "../../client/codes.js";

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
