import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { codeIn, isKey, keyIn, lobbyCodeIn } from "../src/client/codes.js";
import {
  lobbyLinkIn,
  lobbyNameIn,
  lobbyPath,
  opensOnlyHere,
  placeAt,
} from "../src/client/links.js";

test("a code is found however it was typed or pasted", () => {
  const link = "https://example.org/games/box/t/BCDF2345?from=chat";
  for (const typed of ["bcdf2345", " BCDF-2345 ", "bc df–23 45", "bcdf%202345", link]) {
    assert.equal(codeIn(typed), "BCDF2345", typed);
  }
});

test("what can't be a code is not one", () => {
  for (const typed of ["", "BCDF", "BCDF23456", "../../ab"]) assert.equal(codeIn(typed), null);
});

test("only loopback links are said to open on this computer alone", () => {
  for (const host of ["localhost", "127.0.0.1", "127.8.0.2", "[::1]", "0.0.0.0"]) {
    assert.ok(opensOnlyHere(`http://${host}:8000/t/X`), host);
  }
  for (const host of ["192.168.1.4", "127.example.org", "localhost.example.org"]) {
    assert.ok(!opensOnlyHere(`http://${host}:8000/t/X`), host);
  }
});

test("the page reads every code and link that the Python client does", () => {
  const file = new URL("../../tests/protocol/typed_codes.json", import.meta.url);
  const { codes, links } = JSON.parse(readFileSync(file, "utf8"));
  for (const typed of [...codes, ...links]) assert.equal(codeIn(typed), "BCDF2345", typed);
});

test("an address means its page whatever a sentence did to it", () => {
  const meanings = {
    "front ": ["", ")."],
    "table BCDF2345": ["t/BCDF2345.", "T/bcdf-2345/", "t/BCDF2345),", "t/BCDF2345/!"],
    "replay BCDF2345": ["t/BCDF2345/replay/", "t/BCDF2345/Replay."],
    "lobby room-4b": ["l/room-4b.", "L/room-4b", "l/room-4b/", "l/room-4b)!", "l/room-4b%E2%80%9D"],
    "lobby class-(b)": ["l/class-(b)", "l/class-(b))."],
    "wall room-4b": ["l/room-4b/wall/", "l/room-4b/WALL,"],
    "daily ": ["daily", "Daily/", "daily!"],
    "daily 2026-12-24": ["daily/2026-12-24", "daily/2026-12-24)."],
    "no_table ": ["t/", "t/abc"],
    "no_party ": ["p/xx", "p/xx/screen"],
    "challenge ": ["c/", "c/xx"],
    "missing ": [
      "spiel",
      "index.html",
      "l/",
      "l/a/b",
      "t/BCDF2345/wall",
      "%ff",
      "daily/2026-12-24/wall",
    ],
  };
  for (const [meaning, paths] of Object.entries(meanings)) {
    for (const path of paths) assert.equal(Object.values(placeAt(path)).join(" "), meaning, path);
  }
});

test("a lobby whose name really ends in punctuation still has an address", () => {
  for (const name of ["go-team!", "4b.", "room-4b"]) {
    assert.deepEqual(placeAt(lobbyPath(name)), { page: "lobby", name });
    assert.deepEqual(placeAt(lobbyPath(name, "wall")), { page: "wall", name });
  }
});

test("a challenge's link has its code, even beside a result and a lobby's code", () => {
  const pasted = "Total 1234 5678 https://example.org/c/bcdf-2345#code=HJKM6792";
  assert.deepEqual([codeIn(pasted), lobbyCodeIn(pasted)], ["BCDF2345", "HJKM6792"]);
  assert.equal(keyIn("example.org/c/BCDF2345#code=HJKM6792"), null);
});

test("a party's link has its code, and each of its pages has an address", () => {
  assert.equal(codeIn("Come to https://example.org/p/bcdf-2345/screen now"), "BCDF2345");
  assert.deepEqual(
    ["", "/screen", "/host", "/report.", "/replay"].map(
      (view) => placeAt(`p/bcdf2345${view}`).page,
    ),
    ["party", "party_screen", "party_host", "party_report", "missing"],
  );
});

test("a pasted link to a lobby keeps its page and what it carries after the #", () => {
  const found = {
    "Come: https://example.org/games/l/room-4b?lang=de#code=BCDF2345": "l/room-4b#code=BCDF2345",
    "example.org/l/caf%C3%A9/wall": "l/caf%C3%A9/wall",
    "https://example.org/l/a/host#key=k-1": "l/a/host#key=k-1",
    "https://example.org/l/games/t/BCDF2345": null,
    "https://example.org/hall/room": null,
    "room 4b": null,
  };
  for (const [text, path] of Object.entries(found)) assert.equal(lobbyLinkIn(text), path, text);
});

test("a lobby's code is read from its link or as typed, and a host's key is not one", () => {
  for (const text of ["bcdf-2345", "#code=BCDF2345", "https://a.org/l/t/wall#code=bcdf2345)."]) {
    assert.equal(lobbyCodeIn(text), "BCDF2345", text);
  }
  for (const text of ["", "#", "#key=BCDF2345", "#code=BCDF"])
    assert.equal(lobbyCodeIn(text), null);
});

test("a key is found however it was typed or pasted", () => {
  for (const key of ["BCDF-2345-HJKM", "BCDF-2345-HJKM-679X-TVWN"]) {
    const spellings = [
      key.toLowerCase(),
      ` ${key.replaceAll("-", "\u00a0")}.\n`,
      key.replaceAll("-", ""),
      [...key].join(" "),
      key.replace("BCDF-2345", "8СDFーZ34S"),
      `key ${key.replaceAll("-", " ")}`,
      `it's ${key}, thanks`,
      `http://192.168.2.2:2222/games/me#key=${key}`,
      `Open <https://example.com/me?lang=de%23key=${key.toLowerCase()}>! See you`,
    ];
    for (const typed of spellings) assert.equal(keyIn(typed), key.replaceAll("-", ""), typed);
  }
});

test("a key with any one slip is still known for a key, and so stays out of addresses", () => {
  for (const key of ["BCDF-2345-HJKM", "bcdf 2345 hjkm 679x tvwn", "BCDF2345HJKM"]) {
    for (const { index } of key.matchAll(/\w/g)) {
      for (const slip of ["", "O", "1", key[index].repeat(2)]) {
        const typed = key.slice(0, index) + slip + key.slice(index + 1);
        const found = keyIn(typed);
        assert.ok(found && !isKey(found), typed);
        assert.equal(lobbyNameIn(typed), null, typed);
      }
    }
  }
});

test("no game's code or link is taken for a key", () => {
  const file = new URL("../../tests/protocol/typed_codes.json", import.meta.url);
  const { codes, links } = JSON.parse(readFileSync(file, "utf8"));
  const more = ["code BCDF-2345", "Match BCDF-2345", "BCDF2345 BCDF2345", "b.ch/t/BCDF2345"];
  for (const typed of [...codes, ...links, ...more]) assert.equal(keyIn(typed), null, typed);
});

test("a lobby's name is looked up, even with few vowels, but a host's key is not", () => {
  assert.equal(lobbyNameIn("room-4b#key=abc"), null);
  const names = ["Room 4B", "Schützenverein Schwarzbach 1927", "St Marks 2026-2027"];
  for (const name of [...names, "Chess Champs", "Maths 2026-27", "strength-2345"]) {
    assert.equal(lobbyNameIn(` ${name}. `), name);
  }
});

test("a person's page is at /me, however that is spelled", () => {
  const pages = ["me", "ME/", "me.", "me/too"].map((path) => placeAt(path).page);
  assert.deepEqual(pages, ["me", "me", "me", "missing"]);
});
