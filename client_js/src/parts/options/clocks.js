export const TABLE_CLOCKS = [0, 10, 30, 60, 120];
/** A lobby's house rules offer these too, since its parties start from them. */
export const PARTY_CLOCKS = [0, 10, 20, 30, 60, 120];

/**
 * The seconds that a form offers. A bot may have set a clock that is not a usual one.
 * @param {number[]} usual
 * @param {number} current
 */
export const clocksWith = (usual, current) =>
  [...new Set([...usual, current])].sort((a, b) => a - b);
