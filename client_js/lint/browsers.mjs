// Checks that the built page, with its dependencies, runs in the `browserslist` of package.json.
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ALLOWED } from "./allowed.mjs";
import { gapsInScripts } from "./scripts.mjs";
import { gapsInStyles } from "./styles.mjs";

const out = await mkdtemp(join(tmpdir(), "shutbox-"));
execFileSync(process.execPath, [fileURLToPath(new URL("../build.mjs", import.meta.url)), out]);
const names = await readdir(join(out, "assets"));
/** @param {string} extension */
const built = (extension) =>
  Promise.all(
    names
      .filter((name) => name.endsWith(extension))
      .map((name) => readFile(join(out, "assets", name), "utf8")),
  );
const [styles, scripts] = [await built(".css"), await built(".js")];
await rm(out, { recursive: true });

for (const [name, browsers] of [...gapsInStyles(styles.join("")), ...gapsInScripts(scripts)]) {
  if (name in ALLOWED) continue;
  console.error(`"${name}" is not in ${browsers.join(", ")}.`);
  process.exitCode = 1;
}
if (process.exitCode) console.error("Do without it, or say in lint/allowed.mjs why it is safe.");
