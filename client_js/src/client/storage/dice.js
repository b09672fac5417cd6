// What this browser notes before a game, so that it can check the game's dice afterwards.

import { randomHex, storedDraws } from "./people.js";
import { Stored } from "./stored.js";

export const MOST_REMEMBERED = 100;

/** @type {Stored<{code: string, commitment: string, table?: string}[]>} */
export const storedCommitments = new Stored(
  "commitments",
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => typeof entry?.code === "string" && typeof entry.commitment === "string"),
);

/** @param {string} code */
export const commitmentSeenAt = (code) =>
  storedCommitments.read()?.find((at) => at.code === code)?.commitment;

/** @param {string} code A challenge's, whose commitment may follow from one seen at a table. */
export const isFromOwnTable = (code) =>
  Boolean(storedCommitments.read()?.find((at) => at.code === code)?.table);

/**
 * Keeps the first commitment that a waiting table showed, so that a second can't replace it.
 * @param {{code: string, commitment: string}} room
 * @param {string} [table] For a challenge, the code of the table that its commitment follows from.
 */
export function noteCommitment({ code, commitment }, table) {
  if (commitmentSeenAt(code) !== undefined) return;
  storedCommitments.write(
    [...(storedCommitments.read() ?? []), { code, commitment, table }].slice(-MOST_REMEMBERED),
  );
}

/** @param {string} code */
export const drawsAt = (code) => (storedDraws.read() ?? []).filter((draw) => draw.code === code);

/**
 * What `player` brings to this table's dice: drawn once, after its commitment was seen.
 * A server that shows a second commitment gets new entropy, since it has seen the first.
 * @param {{code: string, commitment: string}} table
 * @param {string} player
 */
export function entropyFor({ code, commitment }, player) {
  const known = storedDraws.read() ?? [];
  const earlier = known.find(
    (draw) => draw.code === code && draw.player === player && draw.commitment === commitment,
  );
  if (earlier) return earlier.entropy;
  const entropy = randomHex();
  storedDraws.write([...known, { code, player, commitment, entropy }].slice(-MOST_REMEMBERED));
  return entropy;
}
