import { Stored } from "./stored.js";

const MOST_REMEMBERED = 100;

/** @type {Stored<{code: string, commitment: string}[]>} */
export const storedCommitments = new Stored(
  "commitments",
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => typeof entry?.code === "string" && typeof entry.commitment === "string"),
);

/** @param {string} code */
export const commitmentSeenAt = (code) =>
  storedCommitments.read()?.find((at) => at.code === code)?.commitment;

/**
 * Keeps the first commitment that a waiting table showed, so that a second can't replace it.
 * @param {{code: string, commitment: string}} table
 */
export function noteCommitment({ code, commitment }) {
  if (commitmentSeenAt(code) !== undefined) return;
  storedCommitments.write(
    [...(storedCommitments.read() ?? []), { code, commitment }].slice(-MOST_REMEMBERED),
  );
}
