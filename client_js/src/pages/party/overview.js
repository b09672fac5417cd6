/** @import { PartyVisit } from "../../parts/party/use_party.js" */
/** @import { LastSplit } from "./use_last_split.js" */
import { rulesOf } from "../../parts/party/rules.js";

const MAX_PLAYERS = 200;

/**
 * All that a screen is told about a party, in one value, with its free seats left out.
 * @param {Pick<PartyVisit, "outline" | "view" | "choosing">} visit
 * @param {LastSplit | null} lastSplit
 */
export function overviewOf({ outline, view, choosing }, lastSplit) {
  const seats = new Set(choosing?.seats);
  const players = (view.party.players ?? []).flatMap((player, seat) =>
    player ? [{ ...player, seat, isChoosing: seats.has(seat) }] : [],
  );
  return {
    ...outline,
    ...view.party,
    rules: rulesOf(outline),
    players,
    hasPlaces: Boolean(view.party.winners?.length),
    waited: seats.size,
    lastSplit,
  };
}

/** @typedef {ReturnType<typeof overviewOf>} Overview */

/** @param {Overview} party */
export const byPlace = ({ players }) => [...players].sort((a, b) => a.place - b.place);

/**
 * Whether the way in is worth showing. The server is the judge of who gets in.
 * @param {Overview} party
 */
export const takesNewcomers = ({ locked, phase, round, rules, size }) =>
  !locked && phase !== "finished" && round < rules.rounds && size < MAX_PLAYERS;
