import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { PRESETS } from "../src/client/game/rules.js";
import { botReaction } from "../src/parts/table/bot_reactions.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

const seats = [{ bot: null }, { bot: "easy" }, null, { bot: "expert" }];
const playing = { seats, rules: PRESETS.classic, phase: "playing", winners: [] };
const ended = (seat, open, round = 1) => [{ type: "turn_ended", seat, open, round }];

function said(table, events) {
  const reaction = botReaction(table, events);
  return reaction && `${reaction.seat} ${reaction.mood}: ${reaction.words}`;
}

test("a bot speaks of its own turn only if it shut the box or was stuck early", () => {
  assert.equal(said(playing, ended(1, [])), "1 happy: I did it!");
  assert.equal(said(playing, ended(3, [2, 3, 4, 5, 6, 7])), "3 oops: Most unusual.");
  assert.equal(said(playing, ended(3, [2, 3, 4, 5, 6])), null);
  assert.equal(said(playing, [{ type: "rolled", seat: 1 }]), null);
});

test("the bots take turns to cheer a person's shut, and say nothing of their bad luck", () => {
  assert.equal(said(playing, ended(0, [], 1)), "3 wow: Splendid!");
  assert.equal(said(playing, ended(0, [], 2)), "1 wow: Wow, you!");
  assert.equal(said(playing, ended(0, [1, 3, 4, 5, 6, 7, 8, 9])), null);
});

test("one bot has the last word, unless the match was stopped or has no bot", () => {
  const finished = { ...playing, phase: "finished", winners: [0] };
  assert.equal(said(finished), "1 wow: You’re so good!");
  assert.equal(said({ ...finished, winners: [0, 3] }), "3 happy: A fine game.");
  assert.equal(said({ ...finished, stopped: true }), null);
  assert.equal(said({ ...finished, seats: [{ bot: null }] }, ended(0, [])), null);
});
