import { isCode } from "../codes.js";
import { Stored } from "./stored.js";

/**
 * The code of the party at which this browser last had a seat, until that party is over.
 * @type {Stored<string | null>}
 */
export const playedParty = new Stored("played_party", (value) => value === null || isCode(value));
