/** @type {import("../protocol.js").Level[]} The weakest bot first. */
export const LEVELS = ["easy", "medium", "expert"];
