// The keys of cards that are yet to be printed. The server tells each only once, so this tab holds
// them, through a reload, until they are put away. It holds no label.
import { api } from "../../../client/api.js";
import { Stored } from "../../../client/storage/stored.js";
import { redraw } from "../../../ui/navigation.js";

/** @type {Stored<Record<string, string>>} Each key by its `player`. */
const keys = new Stored("new_cards", (value) => value instanceof Object, ["sessionStorage"]);

export const newKeys = () => keys.read() ?? {};

/**
 * The roster's page offers these for printing.
 * @param {{player: string, key: string}[]} cards
 */
export function keepCards(cards) {
  keys.write({
    ...newKeys(),
    ...Object.fromEntries(cards.map(({ player, key }) => [player, key])),
  });
  redraw();
}

/** @param {{player: string}[]} people */
export function putCardsAway(people) {
  const left = { ...newKeys() };
  for (const { player } of people) delete left[player];
  keys.write(left);
  redraw();
}

/**
 * Gives each a new card, which ends their old one. It stops at the first refusal, and returns it.
 * @param {string} name The lobby's.
 * @param {{player: string}[]} people
 */
export async function replaceCards(name, people) {
  for (const { player } of people) {
    const made = await api("POST /api/lobbies/{name}/roster/{player}/key", { name, player });
    if (made.refusal) return made.refusal;
    keepCards([{ player, key: made.answer.key }]);
  }
}
