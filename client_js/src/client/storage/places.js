// The tables, parties and lobbies that the front page leads back to.
import { isCode } from "../codes.js";
import { Stored } from "./stored.js";

const MOST_TABLES = 20;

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
const tablesBut = (code) => ownTables().filter((table) => table.code !== code);

/**
 * @param {string} code
 * @param {string[]} players
 */
export const rememberTable = (code, players) =>
  storedTables.write([{ code, players }, ...tablesBut(code)].slice(0, MOST_TABLES));

/** @param {string} code */
export const forgetTable = (code) => storedTables.write(tablesBut(code));

const MOST_PARTIES = 10;

/** @type {Stored<string[]>} */
export const storedHostedParties = new Stored(
  "hosted_parties",
  (value) => Array.isArray(value) && value.every(isCode),
);

/** The parties that this browser hosts, the latest first. */
export const hostedParties = () => storedHostedParties.read() ?? [];

/** @param {string} code */
export function rememberParty(code) {
  if (!hostedParties().includes(code))
    storedHostedParties.write([code, ...hostedParties()].slice(0, MOST_PARTIES));
}

/** @param {string} code */
export const forgetParty = (code) =>
  storedHostedParties.write(hostedParties().filter((other) => other !== code));

/**
 * The code of the party at which this browser last had a seat, until that party is over.
 * @type {Stored<string | null>}
 */
export const playedParty = new Stored("played_party", (value) => value === null || isCode(value));

/** @typedef {{name: string, title: string, owns: boolean}} KnownLobby */

const MOST_VISITED = 5;

/** @type {Stored<KnownLobby[]>} */
export const storedLobbies = new Stored(
  "lobbies",
  (value) =>
    Array.isArray(value) &&
    value.every((lobby) => typeof lobby?.name === "string" && typeof lobby.title === "string"),
);

/** The hosted lobbies that this browser owns, then those that it last visited. */
export const knownLobbies = () => storedLobbies.read() ?? [];

/** @param {string} name */
const lobbiesBut = (name) => knownLobbies().filter((lobby) => lobby.name !== name);

/** @param {KnownLobby} lobby */
export function rememberLobby(lobby) {
  const all = [lobby, ...lobbiesBut(lobby.name)];
  const visited = all.filter(({ owns }) => !owns).slice(0, MOST_VISITED);
  storedLobbies.write([...all.filter(({ owns }) => owns), ...visited]);
}

/** @param {string} name */
export const forgetLobby = (name) => storedLobbies.write(lobbiesBut(name));
