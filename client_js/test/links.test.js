import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn, opensOnlyHere } from "../src/links.js";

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
