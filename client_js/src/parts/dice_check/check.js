/** @import { Table, Update } from "../../client/protocol.js" */
// Plain HTTP has no `crypto.subtle`.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/**
 * What this browser noted for itself, and so need not take from the server's history.
 * @typedef {object} Witness
 * @property {string} [commitment] The one shown before the start.
 * @property {{player: string, entropy: string}[]} draws What its players brought.
 * @property {Map<number, number[]>} rolls The dice that it was shown, by step.
 *
 * @typedef {{fault: "commitment" | "seed" | "salt" | "roll"}
 *   | {fault: null, rolls: number, hasOwnEntropy: boolean}} Finding
 */

/**
 * The recipe in protocol/README.md.
 * @param {Uint8Array} seed
 * @param {string} salt
 * @param {number | string} step What names this roll in the recipe.
 * @param {number} count
 */
export function fairRoll(seed, salt, step, count) {
  /** @type {number[]} */
  const dice = [];
  for (let block = 0; dice.length < count; block++) {
    const bytes = hmac(sha256, seed, utf8ToBytes(`${salt}:${step}:${block}`));
    dice.push(...[...bytes].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1));
  }
  return dice.slice(0, count);
}

/**
 * The revealed seed, if it is the one that was committed to.
 * @param {string} commitment
 * @param {string | null} [revealed]
 */
export function seedBehind(commitment, revealed) {
  const seed = revealed && /^[0-9a-f]{64}$/.test(revealed) ? hexToBytes(revealed) : null;
  return seed && bytesToHex(sha256(seed)) === commitment ? seed : null;
}

/**
 * @param {Update[]} updates A finished match's whole history.
 * @param {Witness} witness
 * @returns {Finding}
 */
export function checkDice(updates, witness) {
  /** @type {Table} */
  const table = Object.assign({}, ...updates.map(({ changes }) => changes));
  /** @param {"commitment" | "salt"} field */
  const changed = (field) =>
    updates.some(({ changes }) => (changes[field] ?? table[field]) !== table[field]);
  const { commitment, salt, seats } = table;
  if (changed("commitment") || (witness.commitment ?? commitment) !== commitment) {
    return { fault: "commitment" };
  }
  const seed = seedBehind(commitment, table.seed);
  if (!seed) return { fault: "seed" };

  const own = witness.draws.filter(({ player }) => seats.some((seat) => seat?.player === player));
  if (salt === null || changed("salt")) return { fault: "salt" };
  if (own.some(({ entropy }) => !salt.split(",").includes(entropy))) return { fault: "salt" };

  // Steps are counted here, or a server could skip one to reach a roll that it liked better.
  let [step, rolls] = [0, 0];
  const shown = [...witness.rolls];
  for (const { events, changes } of updates) {
    for (const event of events) {
      if (event.type !== "rolled" && event.type !== "closed") continue;
      if (event.step !== ++step) return { fault: "roll" };
      if (event.type === "closed") continue;
      rolls += 1;
      for (const dice of [event.dice ?? [], changes.turn?.dice, changes.last_turn?.dice]) {
        if (dice) shown.push([step, dice]);
      }
    }
  }
  const isFair = shown.every(
    ([at, dice]) => fairRoll(seed, salt, at, dice.length === 1 ? 1 : 2).join() === dice.join(),
  );
  return isFair && (rolls || table.stopped)
    ? { fault: null, rolls, hasOwnEntropy: own.length > 0 }
    : { fault: "roll" };
}
