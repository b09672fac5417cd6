/** @import { Level, Table, TableEvent } from "../../client/protocol.js" */
/** @import { Mood } from "../../ui/BotFace.jsx" */
import { startingTiles } from "../../client/game/rules.js";
import { t } from "../../ui/text/translate.js";

/** @typedef {{seat: number, level: Level, mood: Mood, words: string}} BotReaction */

/** @satisfies {Record<string, Mood>} */
const MOODS = { shut: "happy", stuck: "oops", cheers: "wow", won: "happy", lost: "wow" };

/** A turn that leaves this share of the tiles open ended early. Few do, so the bots stay quiet. */
const EARLY = 2 / 3;

/**
 * What a bot makes of an update, if anything: of the turn that it ends, or else of a finished
 * match. One bot speaks at most, and never about a person's bad luck.
 * @param {Table} table As it is after the events.
 * @param {TableEvent[]} [events]
 * @returns {BotReaction | null}
 */
export function botReaction(table, events = []) {
  const { seats, rules, winners } = table;
  const bots = seats.flatMap((seat, index) => (seat?.bot && !seat.removed ? [index] : []));

  /** @type {(seat: number, occasion: keyof typeof MOODS) => BotReaction | null} */
  function reaction(seat, occasion) {
    const level = seats[seat]?.bot;
    if (!level) return null;
    return { seat, level, mood: MOODS[occasion], words: t(`bot.says.${level}.${occasion}`) };
  }

  const ended = events.find((event) => event.type === "turn_ended");
  if (ended && bots.length > 0) {
    const { seat, open, round } = ended;
    const isShut = open.length === 0;
    if (!bots.includes(seat)) return isShut ? reaction(bots[round % bots.length], "cheers") : null;
    if (isShut) return reaction(seat, "shut");
    return open.length >= startingTiles(rules).length * EARLY ? reaction(seat, "stuck") : null;
  }
  if (table.phase !== "finished" || table.stopped || winners.length === 0) return null;
  const winner = bots.find((seat) => winners.includes(seat));
  return winner === undefined ? reaction(bots[0], "lost") : reaction(winner, "won");
}
