import { isCode } from "../codes.js";
import { Stored } from "./stored.js";

const MOST_REMEMBERED = 20;

/** @type {Stored<{code: string, players: string[]}[]>} */
export const storedTables = new Stored(
  "tables",
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => isCode(entry?.code) && Array.isArray(entry.players)),
);

/** The tables that this browser sits at or hosts, the latest first. */
export const ownTables = () => storedTables.read() ?? [];

/** @param {string} code */
const allBut = (code) => ownTables().filter((table) => table.code !== code);

/**
 * @param {string} code
 * @param {string[]} players
 */
export const rememberTable = (code, players) =>
  storedTables.write([{ code, players }, ...allBut(code)].slice(0, MOST_REMEMBERED));

/** @param {string} code */
export const forgetTable = (code) => storedTables.write(allBut(code));
