// The keys of cards that are yet to be printed. The server tells each only once, so this tab holds
// them, through a reload, until they are put away or their maker is signed out. It holds no label.
import { signInOf } from "./people.js";
import { Stored } from "./stored.js";

/** @type {Stored<{maker: string, player: string, key: string}[]>} `maker` is an owner's secret. */
export const unprinted = new Stored(
  "new_cards",
  (value) => Array.isArray(value) && value.every(Boolean),
  ["sessionStorage"],
);

export function dropCardsOfSignedOut() {
  const cards = unprinted.read() ?? [];
  const kept = cards.filter(({ maker }) => signInOf(maker));
  if (kept.length < cards.length) unprinted.write(kept);
}
