/** The lowest total of each bar. A perfect day has one of its own. */
const BANDS = [0, 1, 6, 11, 21, 31, 46];

/** @typedef {ReturnType<typeof standing>} Standing */

/**
 * Where a total stands among the day's. Equal totals share a place.
 * @param {{total: number, players: number}[]} counted May not have this go yet.
 * @param {number} own
 */
export function standing(counted, own) {
  const isCounted = counted.some(({ total }) => total === own);
  const totals = isCounted ? counted : [...counted, { total: own, players: 1 }];
  /** @type {(least: number, most: number) => number} */
  const between = (least, most) =>
    totals.reduce(
      (sum, { total, players }) => (total >= least && total <= most ? sum + players : sum),
      0,
    );
  return {
    size: between(0, Infinity),
    place: between(0, own - 1) + 1,
    level: between(own, own) - 1,
    bands: BANDS.map((least, index) => {
      const most = (BANDS[index + 1] ?? Infinity) - 1;
      return { least, most, players: between(least, most), isOwn: own >= least && own <= most };
    }),
  };
}
