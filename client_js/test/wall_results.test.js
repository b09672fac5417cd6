import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { DEFAULT_TITLE } from "../src/client/protocol.js";
import { resultTitle } from "../src/pages/lobby/league/result_title.js";
import { latestResults, noteResult } from "../src/pages/lobby/wall/wall_results.js";
import { speak, t } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
});

const leagueOf = (...players) => ({ players, results: [] });
const winnersOn = (league) => latestResults("club", Boolean(league), league).map((r) => r.winners);

test("a hosted lobby's wall names a winner as the league does now, and stores no name", () => {
  const seats = [
    { player: "p1", name: "Rude" },
    { player: "b", name: "Bot", bot: "easy" },
  ];
  noteResult({ code: "A", title: "T", lobby: "club", seats, winners: [0] }, true, Date.now());
  assert.deepEqual(winnersOn(leagueOf({ player: "p1", name: "Blue Fox" })), [["Blue Fox"]]);
  assert.deepEqual(winnersOn(leagueOf()), [["A player"]]);
  assert.doesNotMatch(localStorage.getItem("shutbox.wall_results"), /Rude/);
});

test("a result names the bot or the stand-in that won it", () => {
  const players = [{ player: "p1", name: "Ada", won: false }];
  const game = { code: "A", title: "T", ended_at: Date.now(), players, winners: 0 };
  const results = [{ ...game, bots_won: ["easy"], stand_ins_won: 1 }];
  assert.deepEqual(winnersOn({ players, results }), [["Pip", "Stand-in"]]);
});

test("results that were stored with names stay, but for a name that may have been replaced", () => {
  const winners = ["Ada", "Rude", t("bot.easy")];
  const value = [{ lobby: "club", code: "A", title: "T", ended_at: Date.now(), winners }];
  localStorage.setItem("shutbox.wall_results", JSON.stringify({ version: 1, value }));
  assert.deepEqual(winnersOn(null), [winners]);
  assert.deepEqual(winnersOn(leagueOf({ player: "p1", name: "Ada" })), [
    ["Ada", "A player", t("bot.easy")],
  ]);
});

test("a result from a season that is over says which", () => {
  const game = { title: "T", players: [], winners: 0, bots_won: [], stand_ins_won: 0 };
  const results = [2, 1].map((season) => ({ ...game, season, ended_at: season }));
  const shown = latestResults("club", true, { season: 2, players: [], results });
  assert.deepEqual(
    shown.map(({ pastSeason }) => pastSeason),
    [undefined, 1],
  );
});

test("a challenge that was given no title is called just that", () => {
  assert.equal(resultTitle({ title: DEFAULT_TITLE, kind: "challenge" }), "Challenge");
});
