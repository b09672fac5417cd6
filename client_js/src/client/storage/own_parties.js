import { isCode } from "../codes.js";
import { Stored } from "./stored.js";

const MOST_REMEMBERED = 10;

/** @type {Stored<string[]>} */
export const storedHostedParties = new Stored(
  "hosted_parties",
  (value) => Array.isArray(value) && value.every(isCode),
);

/** The parties that this browser hosts, the latest first. */
export const hostedParties = () => storedHostedParties.read() ?? [];

/** @param {string} code */
const allBut = (code) => hostedParties().filter((other) => other !== code);

/** @param {string} code */
export function rememberParty(code) {
  if (!hostedParties().includes(code))
    storedHostedParties.write([code, ...hostedParties()].slice(0, MOST_REMEMBERED));
}

/** @param {string} code */
export const forgetParty = (code) => storedHostedParties.write(allBut(code));

/**
 * The code of the party at which this browser last had a seat, until that party is over.
 * @type {Stored<string | null>}
 */
export const playedParty = new Stored("played_party", (value) => value === null || isCode(value));
