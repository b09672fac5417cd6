// Usage: node build.mjs [OUT_DIR]
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.argv[2] ?? join(here, "../server/shutbox/web/static"));
const assets = join(out, "assets");

const { outputFiles, metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.jsx"],
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  splitting: true,
  metafile: true,
  outdir: assets,
  bundle: true,
  minify: true,
  format: "esm",
  // Children get the family's oldest tablet.
  target: ["es2020", "safari15"],
  write: false,
});

await rm(assets, { recursive: true, force: true });
await mkdir(assets, { recursive: true });
for (const { path, contents } of outputFiles) {
  // The main style sheet has the styles of the lazy parts too.
  if (path.endsWith(".css") && !basename(path).startsWith("main-")) continue;
  await writeFile(path, contents);
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}

const entry = (extension) =>
  outputFiles
    .map(({ path }) => basename(path))
    .find((name) => name.startsWith("main-") && name.endsWith(extension));

// Named in the page, so that the browser need not fetch the script to learn of them.
const preloads = Object.values(metafile.outputs)
  .find(({ entryPoint }) => entryPoint === "src/main.jsx")
  .imports.filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="{{root}}assets/${basename(path)}">`);

/** @type {(name: string, contents: string | Buffer) => Promise<string>} Gives its new name. */
async function writeHashed(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  await writeFile(join(assets, hashed), contents);
  return hashed;
}

const values = { script: entry(".js"), style: entry(".css"), preloads: preloads.join("\n") };
const filled = async (name) =>
  (await readFile(join(here, "src", name), "utf8")).replace(
    /%([\w.-]+)%/g,
    (_, key) => values[key],
  );

for (const icon of ["icon.svg", "icon-192.png", "icon-512.png"]) {
  values[icon] = await writeHashed(icon, await readFile(join(here, "src/icons", icon)));
}
values["app.webmanifest"] = await writeHashed("app.webmanifest", await filled("app.webmanifest"));
await writeFile(join(out, "index.html"), await filled("index.html"));
