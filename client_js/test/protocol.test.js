import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

test("the page's types and house rules are those of the schema", (context) => {
  const out = mkdtempSync(join(tmpdir(), "shutbox-"));
  context.after(() => rmSync(out, { recursive: true }));
  execFileSync(process.execPath, [path("build/protocol.mjs"), out]);
  for (const name of ["protocol.js", "protocol.d.ts", "routes.d.ts"]) {
    const [kept, fresh] = [path(`src/client/${name}`), join(out, name)];
    assert.equal(readFileSync(kept, "utf8"), readFileSync(fresh, "utf8"), "Run `make schema`.");
  }
});
