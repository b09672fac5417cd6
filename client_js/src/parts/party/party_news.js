/** @import { PartyMessage, PartyRules, View } from "../../client/protocol.js" */
import { DEFAULT_RULES } from "../../client/protocol.js";

/** @param {PartyRules} rules Filled out to a table's, for what tables and parties share. */
export const fullRules = (rules) => ({ ...DEFAULT_RULES, shut_wins_round: false, ...rules });

/** The latest of each message that a party has sent. */
export class PartyNews {
  /** @type {{[Message in PartyMessage as Message["type"]]?: Message}} */
  latest = {};
  /** @type {View["party"] | undefined} The server shows a split too briefly for a room to read. */
  #lastSplit;

  /** @param {PartyMessage} message */
  note(message) {
    Object.assign(this.latest, { [message.type]: message });
    if (message.type === "view" && message.party.split.length) this.#lastSplit = message.party;
  }

  /** All that is known of the party now, in one value. */
  party() {
    const { outline, view, choosing: last, leaders } = this.latest;
    if (!outline || !view) return null;
    const { round, players, has_room } = view.party;
    const choosing = isAskedAt(view, last?.step) ? last : null;
    const choosingSeats = new Set(choosing?.seats);
    return {
      ...outline.party,
      ...view.party,
      rules: fullRules(outline.party.rules),
      tiles: outline.starting_tiles,
      /** Without the free seats. Only a screen is told of any. */
      players: (players ?? []).flatMap((player, seat) =>
        player ? [{ ...player, seat, isChoosing: choosingSeats.has(seat) }] : [],
      ),
      isOpen: has_room && !outline.party.locked,
      stillChoosing: choosing?.count ?? 0,
      lastSplit: this.#lastSplit?.round === round ? this.#lastSplit : null,
      top: leaders ?? { leaders: [], level: 0, tie_break: null },
    };
  }
}

/**
 * A step's `choosing` and `turn` come just after its `view`, so they may be the last step's.
 * @type {(view: View, step: number | undefined) => boolean}
 */
export const isAskedAt = ({ party }, step) =>
  (party.stage === "roll" || party.stage === "close") && party.step === step;
