// Usage: node build.mjs [OUT_DIR]
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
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

// Inline, because a browser resolves a relative icon again after each move within the page.
const icon = await readFile(join(here, "src/shell/icon.svg"), "base64");
const page = await readFile(join(here, "src/index.html"), "utf8");
await writeFile(
  join(out, "index.html"),
  page
    .replace("%script%", entry(".js"))
    .replace("%preloads%", preloads.join("\n"))
    .replace("%style%", entry(".css"))
    .replace("%icon%", `data:image/svg+xml;base64,${icon}`),
);
