import { Stored } from "./stored.js";

/** @type {Stored<boolean>} Whether Play alone and Play the computer have the coach. */
export const soloCoach = new Stored("solo_coach", (value) => typeof value === "boolean");
