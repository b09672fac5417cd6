import { Stored } from "./stored.js";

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
const allBut = (name) => knownLobbies().filter((lobby) => lobby.name !== name);

/** @param {KnownLobby} lobby */
export function rememberLobby(lobby) {
  const all = [lobby, ...allBut(lobby.name)];
  const visited = all.filter(({ owns }) => !owns).slice(0, MOST_VISITED);
  storedLobbies.write([...all.filter(({ owns }) => owns), ...visited]);
}

/** @param {string} name */
export const forgetLobby = (name) => storedLobbies.write(allBut(name));
