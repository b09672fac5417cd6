import assert from "node:assert/strict";
import { createHash, scryptSync } from "node:crypto";
import { beforeEach, test } from "node:test";
import { spacedCode, transferCodeIn } from "../src/client/codes.js";
import { PRESETS } from "../src/client/game/rules.js";
import { placeAt } from "../src/client/links.js";
import { dateOf, dayOf, streak, today } from "../src/client/storage/daily.js";
import { guestsAt } from "../src/client/storage/guests.js";
import { ownSecret, storedName } from "../src/client/storage/identity.js";
import { knownLobbies, ownTables, rememberTable } from "../src/client/storage/places.js";
import { recordMatch, recordsUnder } from "../src/client/storage/records.js";
import {
  adopt,
  countsOf,
  mergeRecords,
  ownBelongings,
  wouldDisplace,
} from "../src/pages/me/belongings.js";
import { unwrap, wrap } from "../src/pages/me/parcel.js";
import { keysOf, newCode, seal, unseal } from "../src/pages/me/sealing.js";

const CODE = "BCDF2345HJKM679X";
const GUEST = "9".repeat(32);

const tally = (rules, figures) => ({
  rules,
  matches: 1,
  turns: 5,
  points: 60,
  shuts: 0,
  par: 11,
  best_round: 6,
  best_match: 60,
  recent: [12],
  ...figures,
});

const ADA = {
  secret: "a".repeat(32),
  name: "Adá",
  tables: [{ code: "BBBB2222", players: ["ada", "guest"] }],
  guests: [{ code: "BBBB2222", secrets: [GUEST] }],
  sharers: [
    { player: "ada", away: false },
    { player: "guest", secret: GUEST, away: false },
  ],
  party_people: [{ code: "CCCC3333", people: [{ name: "Adá" }, { secret: GUEST, name: "Kim" }] }],
  played_party: "CCCC3333",
  hosted_parties: ["CCCC3333", "DDDD4444"],
  lobbies: [{ name: "4b", title: "Room 4B", owns: true }],
  entropy: [{ code: "BBBB2222", player: "ada", commitment: "cc", entropy: "e1" }],
  commitments: [{ code: "BBBB2222", commitment: "cc" }],
  records: [tally(PRESETS.classic, { matches: 3 })],
  recent_matches: [{ code: "FFFF5555", player: "ada", at: 7 }],
  daily: { goes: { "1970-01-04": { code: "HHHH6666", total: 0, shuts: 3 } }, runs: [[1, 3]] },
  counted: ["FFFF5555"],
  awaited: [{ code: "BBBB2222", player: "ada" }],
};

let items;

function newDevice(values = {}) {
  items = new Map(
    Object.entries(values).map(([name, value]) => [
      `shutbox.${name}`,
      JSON.stringify({ version: 1, value }),
    ]),
  );
  const area = (kept) => ({ getItem: (key) => kept.get(key), setItem: kept.set.bind(kept) });
  globalThis.localStorage = area(items);
  globalThis.sessionStorage = area(new Map());
}

beforeEach(() => newDevice());

for (const typed of [
  "bcdf-2345-hjkm-679x",
  " BCDF 2345\u00a0hjkm–679X.\n",
  "b c d f 2 3 4 5 h j k m 6 7 9 x",
  "8CDF-Z34S-HJKM-G79X",
  "ВСDF-2345-НЈКМ-679Х",
  "ＢＣＤＦー２３４５ーＨＪＫＭー６７９Ｘ",
  "it's BCDF-2345-HJKM-679X, thanks",
  `http://192.168.2.2:2222/games/me#${CODE}`,
  `Open <https://example.com/me%23${CODE.toLowerCase()}>!`,
]) {
  test(`the code is found in ${JSON.stringify(typed)}`, () => {
    assert.equal(transferCodeIn(typed), CODE);
  });
}

test("a table's code, or one with a character too few, too many or impossible, is no code", () => {
  const others = ["", "BCDF-2345", "BCDF2345 BCDF2345", "http://x/t/BCDF2345", `${CODE}X`];
  for (const typed of [...others, CODE.slice(1), CODE.replace("D", "O")]) {
    assert.equal(transferCodeIn(typed), null, typed);
  }
});

test("new codes differ, use the whole alphabet, and can be typed as they are shown", () => {
  const codes = Array.from({ length: 200 }, newCode);
  assert.equal(new Set(codes).size, 200);
  assert.equal(new Set(codes.join("")).size, 23);
  for (const code of codes) assert.equal(transferCodeIn(spacedCode(code)), code);
  assert.equal(spacedCode(CODE), "BCDF-2345-HJKM-679X");
});

test("the page is at /me, however that is spelled", () => {
  const pages = ["me", "ME/", "me.", "me/too"].map((path) => placeAt(path).page);
  assert.deepEqual(pages, ["me", "me", "me", "missing"]);
});

test("the key and the id are the two ends of the code's scrypt, and only the key unseals", async () => {
  const keys = await keysOf(CODE);
  const expected = scryptSync(CODE, "shutbox transfer 1", 48, { N: 8192, r: 8, p: 1 });
  assert.equal(Buffer.from(keys.key).toString("hex") + keys.id, expected.toString("hex"));
  const sealed = seal(keys, "Adá's secret");
  assert.ok(!Buffer.from(sealed).includes("secret"));
  assert.equal(unseal(keys, sealed), "Adá's secret");
  assert.equal(unseal(await keysOf(newCode()), sealed), undefined);
  sealed[30] ^= 1;
  assert.equal(unseal(keys, sealed), undefined);
});

test("everything arrives on a new device, and arriving twice changes nothing", () => {
  newDevice({ ...ADA, sound_on: false });
  const { belongings } = unwrap(wrap(ownBelongings()));
  newDevice();
  assert.ok(!wouldDisplace(belongings));
  assert.ok(adopt(belongings));
  assert.deepEqual(ownBelongings(), ADA);
  assert.deepEqual(countsOf(ADA), { seats: 3, lobbies: 1, matches: 3 });
  assert.equal(streak("1970-01-04"), 3);
  assert.ok(!items.has("shutbox.sound_on"));
  const once = new Map(items);
  adopt(belongings);
  assert.deepEqual(items, once);
});

test("a match that one device has counted is not counted again on the other", () => {
  adopt(ADA);
  const seat = { par: 11, turns: [{ score: 3, unaided: true }] };
  recordMatch({ code: "FFFF5555", rules: PRESETS.classic }, seat);
  assert.equal(recordsUnder(PRESETS.classic).matches, 3);
});

test("an old file of the same person takes away none of their newer seats", () => {
  newDevice(ADA);
  rememberTable("JJJJ7777", ["ada"]);
  assert.ok(!wouldDisplace(ADA));
  adopt(ADA);
  assert.deepEqual(ownTables(), [{ code: "JJJJ7777", players: ["ada"] }, ...ADA.tables]);
});

for (const part of ["tables", "played_party", "hosted_parties", "lobbies"]) {
  test(`another person's ${part} are worth a question`, () => {
    newDevice({ secret: "b".repeat(32), name: "Ben", records: ADA.records });
    assert.ok(!wouldDisplace(ADA));
    newDevice({ secret: "b".repeat(32), [part]: ADA[part] });
    assert.ok(wouldDisplace(ADA));
  });
}

test("another person's daily go is worth a question while it can still be finished", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2030, 0, 10, 12) });
  for (const [daysAgo, total, asks] of [
    [0, null, true],
    [6, null, true],
    [7, null, false],
    [0, 4, false],
  ]) {
    const goes = { [dateOf(dayOf(today()) - daysAgo)]: { code: "KKKK9999", total, shuts: 0 } };
    newDevice({ secret: "b".repeat(32), daily: { goes, runs: [] } });
    assert.equal(wouldDisplace(ADA), asks, `${daysAgo} days ago, total ${total}`);
  }
});

test("a replaced person's seats and lobbies go, and their records and streak stay", () => {
  const unfinished = { "1970-01-05": { code: "KKKK9999", total: null, shuts: 0 } };
  newDevice({ ...ADA, daily: { ...ADA.daily, goes: { ...ADA.daily.goes, ...unfinished } } });
  adopt({ secret: "b".repeat(32), name: "Ben" });
  assert.deepEqual([ownSecret(), storedName.read()], ["b".repeat(32), "Ben"]);
  assert.deepEqual(countsOf(ownBelongings()), { seats: 0, lobbies: 0, matches: 3 });
  assert.deepEqual([knownLobbies(), guestsAt("BBBB2222")], [[], [GUEST]]);
  assert.deepEqual(ownBelongings().sharers, ADA.sharers.slice(1));
  assert.deepEqual(ownBelongings().daily, ADA.daily);
});

test("each set of rules keeps the better bests and the tally with more matches", () => {
  const shuts = { ...PRESETS.classic, goal: "most_shuts" };
  const ours = [
    tally(PRESETS.classic, { matches: 2, best_round: 1, best_match: 70 }),
    { rules: { tiles: 99 } },
    tally(shuts, { matches: 9, points: 99, best_match: 1 }),
    tally(PRESETS.quick, { best_match: null }),
  ];
  const theirs = [
    tally(shuts, { matches: 8, best_round: 0, best_match: 2 }),
    tally(PRESETS.classic, { matches: 5, points: 300, best_round: 4, best_match: 41 }),
    tally(PRESETS.quick, { points: 1, best_match: 9 }),
    tally(PRESETS.big),
    null,
  ];
  const merged = mergeRecords(ours, theirs);
  assert.deepEqual(merged, [
    tally(PRESETS.classic, { matches: 5, points: 300, best_round: 1, best_match: 41 }),
    { rules: { tiles: 99 } },
    tally(shuts, { matches: 9, points: 99, best_round: 0, best_match: 2 }),
    tally(PRESETS.quick, { best_match: 9 }),
    tally(PRESETS.big),
  ]);
  assert.deepEqual(mergeRecords(merged, theirs), merged);
});

test("records from before a house rule existed merge with those under its default", () => {
  const { start, two_at_most, ...released } = PRESETS.classic;
  const merged = mergeRecords([tally(released)], [tally(PRESETS.classic, { matches: 2 })]);
  assert.deepEqual(merged, [tally(PRESETS.classic, { matches: 2 })]);
});

test("a file of version 1 opens, with parts that only a later release knows", () => {
  const values = `{"name":"Ada","pets":[1],"secret":"${ADA.secret}"}`;
  const sum = createHash("sha256").update(values).digest("hex");
  const file = `{"format":"shutbox-player","version":1,"belongings":${values},"sha256":"${sum}"}`;
  adopt(unwrap(file).belongings);
  assert.deepEqual([...items.keys()].sort(), ["shutbox.name", "shutbox.secret"]);
  assert.equal(ownSecret(), ADA.secret);
});

test("a file that an editor has laid out again still opens", () => {
  const { belongings, ...rest } = JSON.parse(wrap(ADA));
  const backwards = Object.fromEntries(Object.entries(belongings).reverse());
  const text = JSON.stringify({ belongings: backwards, ...rest }, null, "\t");
  assert.deepEqual(unwrap(text.replaceAll("\n", "\r\n")), { belongings: ADA });
});

test("a wrong file, a damaged one and a newer one are told apart", () => {
  const file = wrap(ADA);
  const flaws = {
    foreign: ["", "null", "[]", '{"version":2}', "name,points\nAda,3", "\x89PNG"],
    damaged: [
      file.slice(0, -20),
      file.replace("aaaa", "aaab"),
      file.replace('"matches":3', '"matches":30'),
      '{"format":"shutbox-player","version":1}',
      wrap({ ...ADA, secret: "short" }),
      wrap({ ...ADA, tables: [null] }),
    ],
    newer: [file.replace('"version":1', '"version":2')],
  };
  for (const [flaw, texts] of Object.entries(flaws)) {
    for (const text of texts) assert.deepEqual(unwrap(text), { flaw }, text);
  }
});

test("where storage is blocked, a person arrives for as long as the page is open", () => {
  globalThis.localStorage = undefined;
  assert.equal(adopt(ADA), false);
  assert.equal(ownSecret(), ADA.secret);
});
