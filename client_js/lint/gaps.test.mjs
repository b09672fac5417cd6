import assert from "node:assert/strict";
import { test } from "node:test";
import { gapsInScripts } from "./scripts.mjs";
import { gapsInStyles } from "./styles.mjs";

test("the linter finds styles that Safari 15.4 lacks", () => {
  for (const [css, name] of [
    ["a{--tile:min(24cqw,1px)}", "cqw"],
    ["a{height:2lh}", "lh"],
    ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
    ["a{grid-template-columns:subgrid}", "grid-template-columns: subgrid"],
    ["a{user-select:none}", "user-select"],
    ["a:user-invalid{top:0}", ":user-invalid"],
    ["@starting-style{a{top:0}}", "@starting-style"],
    ["@media (scripting:none){a{top:0}}", "(scripting)"],
  ]) {
    assert.ok(gapsInStyles(css).get(name)?.includes("safari_ios 15.4"), css);
  }
});

test("the linter finds APIs that Safari 15.4 lacks", () => {
  for (const [script, name] of [
    ["a.toSorted()", ".toSorted"],
    ["a.requestSubmit()", ".requestSubmit"],
    ["Object.groupBy(a,b)", "Object.groupBy"],
    ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
    ["navigator.wakeLock.request()", "navigator.wakeLock"],
    ["new OffscreenCanvas(1,1)", "OffscreenCanvas"],
    ["requestIdleCallback(a)", "requestIdleCallback"],
  ]) {
    assert.ok(gapsInScripts([script]).get(name)?.includes("safari_ios 15.4"), script);
  }
});

test("the linter passes what every stated browser has, and what is asked about first", () => {
  const css = `a:has(b){height:1svh;-webkit-user-select:none;user-select:none}
    @supports (height:1lh){a{height:1lh}}`;
  assert.deepEqual([...gapsInStyles(css)], []);
  assert.deepEqual([...gapsInScripts(["a.at(-1);Object.hasOwn(a,b);({union(){}}).union()"])], []);
});
