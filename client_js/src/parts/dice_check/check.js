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
 * @typedef {{fault: "commitment" | "seed" | "salt" | "roll" | "practise"}
 *   | {fault: null, rolls: number, hasOwnEntropy: boolean}} Finding
 */

/**
 * The endless dice of one roll, by the recipe in protocol/README.md.
 * @param {Uint8Array} seed
 * @param {string} salt
 * @param {number | string} step What names this roll in the recipe.
 * @returns {Generator<number, never>}
 */
function* faces(seed, salt, step) {
  for (let block = 0; ; block++) {
    for (const byte of hmac(sha256, seed, utf8ToBytes(`${salt}:${step}:${block}`))) {
      if (byte < 252) yield (byte % 6) + 1;
    }
  }
}

/**
 * A roll's first pair of dice, or with `totals`, its first pair that makes one of them.
 * @param {Uint8Array} seed
 * @param {string} salt
 * @param {number | string} step
 * @param {number[]} [totals]
 */
export function fairRoll(seed, salt, step, totals = []) {
  // A total that two dice can't make would be searched for without end.
  const wanted = totals.filter((total) => Number.isInteger(total) && total >= 2 && total <= 12);
  const dice = faces(seed, salt, step);
  for (;;) {
    const pair = [dice.next().value, dice.next().value];
    if (!wanted.length || wanted.includes(pair[0] + pair[1])) return pair;
  }
}

/**
 * Whether `dice` are the `fair` pair, or its first die for someone who rolled one.
 * @type {(dice: number[], fair: number[]) => boolean}
 */
export const follows = (dice, fair) =>
  fair.slice(0, dice.length === 1 ? 1 : 2).join() === dice.join();

/**
 * The revealed seed, if it is the one that was committed to.
 * @param {string} commitment
 * @param {string | null} [revealed]
 */
export function seedBehind(commitment, revealed) {
  const seed = revealed && /^[0-9a-f]{64}$/.test(revealed) ? hexToBytes(revealed) : null;
  return seed && bytesToHex(sha256(seed)) === commitment ? seed : null;
}

/** @type {(seed: Uint8Array, salt: string) => Uint8Array} What a shareable table rolls from. */
const sharedSeedOf = (seed, salt) => hmac(sha256, seed, utf8ToBytes(salt));

/**
 * The commitment that a challenge made of this finished table must have.
 * @param {Pick<Table, "seed" | "salt">} table
 * @param {string} seen The commitment that the table showed before its start.
 */
export function sharedCommitment({ seed: revealed, salt }, seen) {
  const seed = seedBehind(seen, revealed);
  return seed && bytesToHex(sha256(sharedSeedOf(seed, salt ?? "")));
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
  let [step, round, number] = [0, 1, 0];
  // A shareable table rolls as a challenge does: by round and roll, from a seed with the salt in it.
  const sharedSeed = updates[0].changes.shareable && sharedSeedOf(seed, salt);
  /** @type {Map<number, number[]>} */
  const fair = new Map();
  const shown = [...witness.rolls];
  for (const { events, changes } of updates) {
    for (const event of events) {
      if (event.type === "turn_ended") [round, number] = [round + 1, 0];
      if (event.type !== "rolled" && event.type !== "closed") continue;
      if (event.step !== ++step) return { fault: "roll" };
      if (event.type === "closed") continue;
      const name = `${round}.${++number}`;
      fair.set(step, sharedSeed ? fairRoll(sharedSeed, "", name) : fairRoll(seed, salt, step));
      for (const dice of [event.dice ?? [], changes.turn?.dice, changes.last_turn?.dice]) {
        if (dice) shown.push([step, dice]);
      }
    }
  }
  const isFair = shown.every(([at, dice]) => follows(dice, fair.get(at) ?? []));
  return isFair && (fair.size || table.stopped)
    ? { fault: null, rolls: fair.size, hasOwnEntropy: own.length > 0 }
    : { fault: "roll" };
}
