// The person of pace.py. It runs in the page, so that the driver's own delays count for nothing.

const all = (selector) => [...document.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** The move with the highest tiles, from `tiles` in falling order. */
function moveFor(total, tiles) {
  if (total === 0) return [];
  for (const [index, tile] of tiles.entries()) {
    const value = Number(tile.textContent);
    const rest = value <= total && moveFor(total - value, tiles.slice(index + 1));
    if (rest) return [tile, ...rest];
  }
  return null;
}

function nextTarget() {
  const main = one(".controls .primary[aria-disabled=false]");
  const tiles = all(".tile[aria-disabled=false]").reverse();
  if (!tiles.length) return main?.textContent.startsWith("Roll") ? main : null;
  const move = moveFor(all(".felt .die circle").length, tiles);
  return move.find((tile) => tile.ariaPressed === "false") ?? main;
}

/** Each tap comes `tapMs` after it became possible. Resolves with counts and milliseconds. */
globalThis.play = async (tapMs) => {
  const tally = { taps: 0, tiles: 0, all: 0, bots: 0, ownEnd: 0 };
  let last = performance.now();
  const stopwatch = setInterval(() => {
    const ms = performance.now() - last;
    last += ms;
    tally.all += ms;
    if (one(".scoreboard [aria-current=true] .bot-face")) tally.bots += ms;
    else if (one(".felt .verdict")) tally.ownEnd += ms;
  }, 20);
  while (!one(".match.over")) {
    const target = nextTarget();
    if (target) {
      await sleep(tapMs);
      target.click();
      tally.taps += 1;
      if (target.matches(".tile")) tally.tiles += 1;
    }
    await sleep(20);
  }
  clearInterval(stopwatch);
  return tally;
};
