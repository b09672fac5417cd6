// Making cards, and holding their keys until they are printed.
import { api } from "../../../client/api.js";
import { ownSecret } from "../../../client/storage/people.js";
import { unprinted } from "../../../client/storage/unprinted.js";
import { redraw } from "../../../ui/navigation.js";

/** @returns {Record<string, string>} The keys that the current person has made, by `player`. */
export function newKeys() {
  const secret = ownSecret();
  const own = (unprinted.read() ?? []).filter(({ maker }) => maker === secret);
  return Object.fromEntries(own.map(({ player, key }) => [player, key]));
}

/** @param {{player: string}[]} people */
const cardsOfOthers = (people) =>
  (unprinted.read() ?? []).filter((card) => !people.some(({ player }) => player === card.player));

/**
 * The roster's page offers these for printing.
 * @param {{player: string, key: string}[]} cards
 */
export function keepCards(cards) {
  const maker = ownSecret();
  const made = cards.map(({ player, key }) => ({ maker, player, key }));
  unprinted.write([...cardsOfOthers(cards), ...made]);
  redraw();
}

/** @param {{player: string}[]} people */
export function putCardsAway(people) {
  unprinted.write(cardsOfOthers(people));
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
