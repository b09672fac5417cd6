import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { pacedViews, waitsForBots } from "../src/parts/table/bot_pace.js";
import { Pacer } from "../src/parts/table/pacer.js";
import { ROLL_MS, TURN_END_MS } from "../src/parts/table/views.js";

/** Seven taps at 0.6 s, and the pauses between a quick move and its roll. */
const QUICK_TURN_MS = 7 * 600 + 4 * 400;
const TICK_MS = 10;
const [PERSON, BOT] = [{ bot: null }, { bot: "easy" }];

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** A page at a table where seat 0 is about to roll. */
function watch(seats, isLearning = false) {
  const page = { table: { seats, last_turn: null, turn: { step: 1, seat: 0, open: [1, 2] } } };
  page.pacer = new Pacer(
    (view) => Object.assign(page, { view }),
    () => 1,
    (...update) => pacedViews(...update, isLearning),
  );
  page.pacer.add(page.table, null);
  const update = (types, turn, changes) => {
    const next = { ...page.table.turn, step: page.table.turn.step + 1, dice: null, ...turn };
    page.table = { ...page.table, turn: next, ...changes };
    page.pacer.add(
      page.table,
      types.map((type) => ({ type })),
    );
  };
  page.playTurn = (moves, nextSeat) => {
    for (let move = 0; move < moves; move++) {
      update(["rolled"], { dice: [1, 2] });
      update(["closed"]);
    }
    const last_turn = { seat: page.table.turn.seat, open: [1], dice: [6, 6], score: 1 };
    update(["rolled", "turn_ended"], { seat: nextSeat }, { last_turn });
  };
  /** How long each seat's box is shown, and its verdict, until the screen has caught up. */
  page.timeUntilCaughtUp = () => {
    const times = seats.map(() => ({ box: 0, verdict: 0 }));
    while (page.view.passing || page.view.table !== page.table) {
      times[page.view.seat].box += TICK_MS;
      if (page.view.ended) times[page.view.seat].verdict += TICK_MS;
      mock.timers.tick(TICK_MS);
    }
    return times;
  };
  return page;
}

for (const bots of [1, 2, 3]) {
  test(`${bots} bots take under a quarter of a round, and every turn's end is seen`, () => {
    const page = watch([PERSON, ...Array(bots).fill(BOT)]);
    page.playTurn(0, 1);
    for (let seat = 1; seat <= bots; seat++) page.playTurn(4, seat < bots ? seat + 1 : 0);
    const [own, ...theirs] = page.timeUntilCaughtUp();
    const waited = theirs.reduce((sum, { box }) => sum + box, 0);
    assert.ok(waited / (waited + QUICK_TURN_MS) <= 0.25, `${waited} ms`);
    assert.ok(theirs.every(({ verdict }) => verdict >= 600));
    assert.deepEqual(own, { box: ROLL_MS + 1500, verdict: 1500 });
  });
}

test("two long turns of a bot never cut short a learner's own last roll", () => {
  const page = watch([PERSON, BOT], true);
  page.playTurn(0, 1);
  page.playTurn(8, 1);
  page.playTurn(8, 0);
  assert.deepEqual(page.timeUntilCaughtUp()[0], {
    box: ROLL_MS + TURN_END_MS,
    verdict: TURN_END_MS,
  });
});

test("with another person at the table, a bot's turn ends at the usual pace", () => {
  const page = watch([BOT, PERSON, PERSON]);
  page.playTurn(0, 1);
  assert.equal(page.timeUntilCaughtUp()[0].verdict, TURN_END_MS);
});

test("a skip also covers bots' moves that are still to come, and ends at one's own turn", () => {
  const page = watch([PERSON, BOT]);
  page.playTurn(0, 1);
  page.pacer.skip(waitsForBots);
  page.playTurn(3, 0);
  assert.deepEqual([page.view.seat, page.view.passing], [0, false]);
  page.playTurn(0, 1);
  assert.deepEqual([page.view.seat, page.view.dice], [0, [6, 6]]);
});
