// Usage: node build.mjs [OUT_DIR]
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { containerUnits } from "./build/container_units.mjs";
import { LANGUAGES, messagesOf, PAGE_BUNDLES } from "./build/locales.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = resolve(process.argv[2] ?? join(here, "../server/shutbox/web/static"));
const assets = join(out, "assets");

const { browserslist } = JSON.parse(await readFile(join(here, "package.json"), "utf8"));
// "ios_saf >= 15.4" is esbuild's "ios15.4".
const target = browserslist.map((browser) => browser.replace(/(_saf)? >= /, ""));

const inEachLanguage = (key) =>
  Object.fromEntries(LANGUAGES.map((code) => [code, messagesOf(code, ["server"])[key]]));
const [NO_SCRIPT, TOO_OLD] = ["browser.no_script", "browser.too_old"].map(inEachLanguage);
const messageFiles = LANGUAGES.flatMap((language) =>
  Object.entries(PAGE_BUNDLES).map(([bundle, namespaces]) => [
    `${language}.${bundle}`,
    `export default ${JSON.stringify(messagesOf(language, namespaces))}`,
  ]),
);
const messagesHash = createHash("sha256").update(messageFiles.join()).digest("hex").slice(0, 8);

const PARTY_BUNDLE = /\/src\/(parts\/party|pages\/(party|lobby(?!\/wall|\/Closed)|challenge|me))\//;
/** @type {string[]} */
const partySheets = [];
/**
 * Keeps the styles of the pages in `app/party.js` out of the first load, for a sheet of their own.
 */
const partyStylesAside = {
  name: "party-styles-aside",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => {
      if (!PARTY_BUNDLE.test(path.replaceAll("\\", "/"))) return null;
      partySheets.push(path);
      return { contents: "", loader: "empty" };
    }),
};

const { outputFiles, metafile } = await build({
  absWorkingDir: here,
  entryPoints: { main: "src/app/start.js" },
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  splitting: true,
  metafile: true,
  outdir: assets,
  bundle: true,
  minify: true,
  format: "esm",
  target,
  // esbuild can't rewrite these for an old browser, where they would throw.
  logOverride: { "unsupported-regexp": "error" },
  define: {
    LANGUAGE_NAMES: JSON.stringify(inEachLanguage("language.name")),
    MESSAGES_HASH: JSON.stringify(messagesHash),
  },
  plugins: [partyStylesAside, containerUnits],
  write: false,
});

await rm(assets, { recursive: true, force: true });
await mkdir(assets, { recursive: true });
for (const { path, contents } of outputFiles) {
  // Skip each chunk's own style sheet, since the main one has those styles too.
  if (path.endsWith(".css") && !basename(path).startsWith("main-")) continue;
  await writeAsset(basename(path), contents);
}

for (const [name, code] of messageFiles) await writeAsset(`${name}-${messagesHash}.js`, code);

/** @type {(name: string, contents: string | Uint8Array) => Promise<void>} */
async function writeAsset(name, contents) {
  const path = join(assets, name);
  await writeFile(path, contents);
  if (!/\.(js|css)$/.test(name)) return;
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}

const entry = (extension) =>
  outputFiles
    .map(({ path }) => basename(path))
    .find((name) => name.startsWith("main-") && name.endsWith(extension));

// Named in the page, so that the browser need not fetch the script to learn of them.
const preloads = Object.values(metafile.outputs)
  .find(({ entryPoint }) => entryPoint === "src/app/start.js")
  .imports.filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="{{root}}assets/${basename(path)}">`);

/** @type {(name: string, contents: string | Buffer) => Promise<string>} Gives its new name. */
async function writeHashed(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  await writeAsset(hashed, contents);
  return hashed;
}

const gate = await transform(await readFile(join(here, "src/app/browser/gate.js"), "utf8"), {
  target: "es5",
  format: "iife",
  minify: true,
  define: { TOO_OLD: JSON.stringify(TOO_OLD) },
});

const partyStyles = await build({
  stdin: {
    contents: partySheets
      .sort()
      .map((path) => `@import ${JSON.stringify(path)};`)
      .join(""),
    loader: "css",
    resolveDir: here,
  },
  bundle: true,
  minify: true,
  target,
  plugins: [containerUnits],
  write: false,
});

const values = {
  party_style: await writeHashed("party.css", partyStyles.outputFiles[0].text),
  gate: await writeHashed("gate.js", gate.code),
  script: entry(".js"),
  style: entry(".css"),
  preloads: preloads.join("\n"),
  noscript: Object.entries(NO_SCRIPT)
    .map(([language, sentence]) => `<p lang="${language}">${sentence}</p>`)
    .join(""),
};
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
