// What an owner can do to a pad. Doing any of it twice changes nothing, so it is safe to send again.
/** @import { Totals } from "./scoring.js" */
/** @import { Sheet } from "./turns.js" */
import { PAD } from "../../../client/protocol.js";
import { roundsOf } from "./turns.js";

/**
 * A finish has the scores that the owner had `seen`, as `writtenOn` gives them.
 * @typedef {{does: "begin", title: string, rounds: number}
 *   | {does: "lengthen", rounds: number}
 *   | {does: "join", player: string, name: string}
 *   | {does: "leave", player: string}
 *   | {does: "score", player: string, round: number, score: number | null}
 *   | {does: "finish", title: string, totals: Totals, seen: string}
 *   | {does: "discard"}} Edit
 */

/** @param {Sheet} pad Its scores, as a text that is the same for two pads that agree. */
export const writtenOn = ({ players }) =>
  players
    .flatMap(({ player, scores }) =>
      scores.flatMap((score, round) => (score === null ? [] : `${player}/${round}/${score}`)),
    )
    .sort()
    .join();

/** @type {(pad: Sheet, edit: Edit) => Sheet} */
function after(pad, edit) {
  const { players } = pad;
  switch (edit.does) {
    case "lengthen":
      return { ...pad, rounds: Math.max(pad.rounds, edit.rounds) };
    case "join": {
      const { player, name } = edit;
      if (players.length >= PAD.players || players.some((it) => it.player === player)) return pad;
      return { ...pad, players: [...players, { player, name, scores: [] }] };
    }
    case "leave":
      return { ...pad, players: players.filter(({ player }) => player !== edit.player) };
    case "score": {
      /** @param {(number | null)[]} old */
      const scored = (old) =>
        roundsOf(pad).map((round) => (round === edit.round ? edit.score : (old[round] ?? null)));
      const lines = players.map((line) =>
        line.player === edit.player ? { ...line, scores: scored(line.scores) } : line,
      );
      return { ...pad, players: lines };
    }
    default:
      return pad;
  }
}

/**
 * The server's pad with this device's edits on it. There is none if another device has ended it.
 * @param {string} id
 * @param {Sheet | undefined} stored
 * @param {Edit[]} edits
 */
export function edited(id, stored, edits) {
  const begun = edits.find((edit) => edit.does === "begin");
  const start = stored ?? (begun && { id, title: begun.title, rounds: begun.rounds, players: [] });
  return start && edits.reduce(after, start);
}

/**
 * @param {Edit[]} edits
 * @param {(player: string) => boolean} belongs
 * @returns {Edit[]} The same, for only those players who still belong to the lobby.
 */
export const forMembers = (edits, belongs) =>
  edits
    .filter((edit) => !("player" in edit) || belongs(edit.player))
    .map((edit) => {
      if (edit.does !== "finish") return edit;
      const seen = edit.seen.split(",").filter((cell) => belongs(cell.split("/")[0]));
      const totals = edit.totals.filter(({ player }) => belongs(player));
      return { ...edit, totals, seen: seen.join() };
    });
