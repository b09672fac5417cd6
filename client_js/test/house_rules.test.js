import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { breaksRule } from "../src/client/game/moves.js";
import { PRESETS, runningFigure, startingTiles, withDefaults } from "../src/client/game/rules.js";
import {
  howToClose,
  runningSum,
  whatToPick,
  whyItEnded,
  whyNotAMove,
} from "../src/ui/text/explanations.js";
import { ruleInForce, rulesSummary, ruleText } from "../src/ui/text/house_rules.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));
const under = (rules) => ({ ...PRESETS.classic, ...rules });

test("rounds won stand beside each name, unless someone plays alone and so wins them all", () => {
  const figure = (goal, ...seats) => runningFigure({ rules: under({ goal }), seats });
  assert.equal(figure("most_rounds", {}, null, {}), "rounds_won");
  assert.equal(figure("most_rounds", null, {}, null), "total");
  assert.equal(figure("first_shut", {}, null), "shuts");
});

test("a box holds the tiles that a turn begins with", () => {
  const held = (start) => startingTiles(under({ tiles: 10, start })).join(" ");
  assert.deepEqual(["low", "high", "odd", "even"].map(held), [
    "1 2 3 4 5 6",
    "4 5 6 7 8 9 10",
    "1 3 5 7 9",
    "2 4 6 8 10",
  ]);
});

test("a summary names the tiles that are really in the box", () => {
  assert.match(
    rulesSummary({ rules: PRESETS.small }),
    /^Only tiles 1 to 6\u00a0· One tile at a time/,
  );
  assert.match(
    rulesSummary({ rules: under({ start: "odd" }) }),
    /^Tiles 1 to 9\u00a0· Only odd tiles/,
  );
});

test("rules from before `start` read as a full box", () => {
  const { start, ...stored } = PRESETS.classic;
  const older = withDefaults(stored);
  assert.equal(ruleText("start", older.start), "Every tile");
  assert.equal(startingTiles(older).length, 9);
  assert.equal(
    rulesSummary({ rules: older }),
    "Tiles 1 to 9\u00a0· Lowest total wins\u00a0· 5 rounds",
  );
});

test("under `two_at_most`, no explanation asks for three tiles or says that none add up", () => {
  const rules = under({ two_at_most: true });
  const turn = { dice: [4, 5], moves: [[9], [3, 6]] };
  const tooMany = "Not quite: you may close only one tile or two.";
  assert.equal(whyNotAMove(rules, turn.dice, [5, 3, 1]), tooMany);
  assert.equal(runningSum(rules, turn, [5, 3, 1]), "");
  assert.equal(runningSum(rules, turn, [3, 1]), "3 + 1 = 4: try another way");
  assert.equal(
    whyItEnded(rules, { open: [1, 3, 5], dice: [4, 5] }),
    "No open tile or pair makes 9.",
  );
  assert.match(howToClose(rules, { dice: [5, 3], picked: [2, 6] }), /^Pick one or two tiles/);
  assert.match(rulesSummary({ rules }), /Two tiles at most/);
});

test("`two_at_most` goes unsaid where it changes nothing", () => {
  const rules = { ...PRESETS.little, two_at_most: true };
  assert.equal(whatToPick(rules), whatToPick(PRESETS.little));
});

test("the small box's rules don't wait for tiles that it hasn't got", () => {
  assert.equal(ruleInForce("one_die", { ...PRESETS.classic, start: "low" }), "Always allowed");
  assert.equal(ruleInForce("one_die", PRESETS.classic), "Once all tiles above 6 are closed");
});

test("a pick that a house rule forbids is known at the tap, and a wrong sum is not", () => {
  for (const [rules, moves, forbidden, allowed] of [
    // 3 and 3 in the small box.
    [PRESETS.small, [[3], [6]], [[5], [1]], [[], [3], [6]]],
    // 2 and 3, then the same with the 3 closed, then a double 2.
    [under({ split: "faces" }), [[5], [2, 3]], [[1], [2, 5], [2, 3, 4]], [[2], [3, 2], [5]]],
    [under({ split: "faces" }), [[5]], [[2]], [[5]]],
    [under({ split: "faces" }), [[4]], [[2], [1, 3]], [[4]]],
    // 4 and 5.
    [under({ two_at_most: true }), [[9], [3, 6]], [[5, 3, 1]], [[1], [8, 7]]],
    [PRESETS.classic, [[9]], [], [[1], [8, 7, 6]]],
  ]) {
    const broken = [...forbidden, ...allowed].filter((tiles) =>
      breaksRule(rules, { moves }, tiles),
    );
    assert.deepEqual(broken, forbidden);
  }
});

test("with one die, no rule speaks of both dice", () => {
  for (const split of ["faces", "single"]) {
    const why = whyNotAMove(under({ split }), [4], [1]);
    assert.equal(why, "Not quite. Pick the tile that the die shows.");
  }
});
