import { isCode } from "../codes.js";
import { Stored } from "./stored.js";

const MOST_RECENT = 4;

/** @typedef {{code: string, player: string, at: number}} RecentMatch */

/** @type {Stored<RecentMatch[]>} */
export const storedRecentMatches = new Stored(
  "recent_matches",
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => isCode(entry?.code) && Number.isFinite(entry.at)),
);

/** The last few matches that this browser finished, the latest first. */
export const recentMatches = () => storedRecentMatches.read() ?? [];

/** @param {{code: string, player: string}} match */
export const rememberMatch = ({ code, player }) =>
  storedRecentMatches.write(
    [{ code, player, at: Date.now() }, ...recentMatches()].slice(0, MOST_RECENT),
  );

/** @param {string} code */
export const forgetMatch = (code) =>
  storedRecentMatches.write(recentMatches().filter((match) => match.code !== code));
