// Builds the page, and the server's words, into the server's package.
// Usage: node build.mjs [OUT_DIR]
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { BUNDLES, chainBundles, contentsOfBundles } from "./build/bundles.mjs";
import { containerUnits } from "./build/container_units.mjs";
import { emojiPictures } from "./build/emoji.mjs";
import { LANGUAGES, messagesOf, ownName, PAGE_BUNDLES } from "./build/locales.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.argv[2] ?? join(here, "../server/shutbox/web/static"));
const assets = join(out, "assets");

const { browserslist } = JSON.parse(await readFile(join(here, "package.json"), "utf8"));
// "ios_saf >= 15.4" is esbuild's "ios15.4".
const target = browserslist.map((browser) => browser.replace(/(_saf)? >= /, ""));
const bundling = { absWorkingDir: here, bundle: true, minify: true, target, write: false };

/** @param {string} path */
const source = (path) => readFile(join(here, "src", path));

/** @param {string | Buffer} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 8);

/** @type {(name: string, contents: string | Uint8Array) => Promise<void>} */
async function writeAsset(name, contents) {
  const path = join(assets, name);
  await writeFile(path, contents);
  if (!/\.(js|css|svg)$/.test(name)) return;
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}

/** @type {(name: string, contents: string | Buffer) => Promise<string>} Gives its new name. */
async function writeHashed(name, contents) {
  const hashed = `${basename(name, extname(name))}-${hashOf(contents)}${extname(name)}`;
  await writeAsset(hashed, contents);
  return hashed;
}

/** @type {(name: string, paths: string[]) => Promise<string>} Gives its new name. */
async function writeStyleSheet(name, paths) {
  const contents = paths.map((path) => `@import ${JSON.stringify(`./${path}`)};`).join("");
  const stdin = { contents, loader: "css", resolveDir: here };
  const fonts = { outdir: assets, loader: { ".woff2": "file" } };
  const { outputFiles } = await build({ ...bundling, ...fonts, stdin, plugins: [containerUnits] });
  const sheet = outputFiles.pop();
  for (const { path, contents } of outputFiles) await writeAsset(basename(path), contents);
  return writeHashed(name, sheet.text);
}

/** @type {(valueIn: (language: string) => unknown) => string} */
const jsonByLanguage = (valueIn) =>
  JSON.stringify(Object.fromEntries(LANGUAGES.map((language) => [language, valueIn(language)])));

const serverWords = jsonByLanguage((language) => messagesOf(language, ["server", "names"]));
const messageFiles = LANGUAGES.flatMap((language) =>
  Object.entries(PAGE_BUNDLES).map(([bundle, namespaces]) => [
    `${language}.${bundle}`,
    `export default ${JSON.stringify(messagesOf(language, namespaces))}`,
  ]),
);
// All of them share one hash, so the page needs no list of their names.
const messagesHash = hashOf(messageFiles.join());
const emoji = emojiPictures();
const emojiHash = hashOf(emoji.join());

const { outputFiles, metafile } = await build({
  ...bundling,
  entryPoints: [BUNDLES.main],
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  outdir: assets,
  format: "esm",
  splitting: true,
  metafile: true,
  plugins: [chainBundles],
  // The styles are bundled below, once the metafile says which page imports each.
  loader: { ".css": "empty", ".svg": "dataurl" },
  define: {
    LANGUAGE_NAMES: jsonByLanguage(ownName),
    MESSAGES_HASH: JSON.stringify(messagesHash),
    EMOJI_HASH: JSON.stringify(emojiHash),
  },
  // esbuild can't rewrite these for an old browser, where they would throw.
  logOverride: { "unsupported-regexp": "error" },
});

await rm(assets, { recursive: true, force: true });
await mkdir(assets, { recursive: true });
const bundles = contentsOfBundles(metafile);
// Most of what these hold runs before a first roll. The comment has Chromium compile it as it
// downloads, on another thread, rather than one function at a time on the page's.
const runAtOnce = bundles.slice(0, 2).flatMap(({ scripts }) => scripts);
for (const { path, text } of outputFiles) {
  const hint = runAtOnce.includes(basename(path)) ? "//# allFunctionsCalledOnLoad\n" : "";
  await writeAsset(basename(path), hint + text);
}
for (const [name, code] of messageFiles) await writeAsset(`${name}-${messagesHash}.js`, code);
for (const [point, svg] of emoji) await writeAsset(`${point}-${emojiHash}.svg`, svg);
await writeFile(join(out, "locales.json"), serverWords);

// A table's first styles are few, and adding a sheet would restyle the front page in mid-tap.
bundles[0].styles.push(...bundles[1].styles.splice(0));
const files = {};
for (const { name, scripts, styles } of bundles) {
  const sheets = styles.length ? [await writeStyleSheet(`${name}.css`, styles)] : [];
  files[name] = [...sheets, ...scripts].map((file) => `assets/${file}`);
}
const { main, ...laterFiles } = files;
const [style, ...scripts] = main;
// Named in the page, so that the browser need not fetch one script to learn of the next.
const preloads = [...scripts, `assets/{{browser_lang}}.first-${messagesHash}.js`].map(
  (file) => `<link rel="modulepreload" href="{{root}}${file}">`,
);
const es5 = { target: "es5", format: "iife", minify: true };
const gate = await transform(await source("app/browser/gate.js"), es5);

// These replace each %name% in a template. The server fills in each {{name}}.
const values = {
  style,
  script: scripts.at(-1),
  preloads: preloads.join("\n"),
  bundles: JSON.stringify(laterFiles),
  gate: await writeHashed("gate.js", gate.code),
};
/** @param {string} template */
const filled = async (template) =>
  String(await source(template)).replace(/%([\w.-]+)%/g, (_, name) => values[name]);

for (const icon of ["icon.svg", "icon-192.png", "icon-512.png"]) {
  values[icon] = await writeHashed(icon, await source(`icons/${icon}`));
}
values["app.webmanifest"] = await writeHashed("app.webmanifest", await filled("app.webmanifest"));
await writeFile(join(out, "index.html"), await filled("index.html"));
