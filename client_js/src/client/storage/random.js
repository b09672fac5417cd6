/** 128 random bits in hex. Unlike `randomUUID`, this works on plain HTTP. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
