// Splits the page into bundles, which are fetched one after another as they are needed.
/** @import { Metafile, Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";
import { basename } from "node:path";

/** Each needs all those before it, and holds whatever else its entry imports, styles included. */
export const BUNDLES = {
  main: "src/app/main.jsx",
  table: "src/app/table.js",
  later: "src/app/later.js",
  party: "src/app/party.js",
  desk: "src/app/desk.js",
  admin: "src/app/admin.js",
};
const ENTRIES = Object.values(BUNDLES);

/**
 * esbuild makes a file for each set of entries that share code, and many small files load slowly.
 * Having each entry import the one before leaves one such file for each bundle.
 * @type {Plugin}
 */
export const chainBundles = {
  name: "chain-bundles",
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/]app[\\/]\w+\.js$/ }, async ({ path }) => {
      const before = ENTRIES[ENTRIES.indexOf(`src/app/${basename(path)}`) - 1];
      if (before) return { contents: `import "./${basename(before)}";${await readFile(path)}` };
    });
  },
};

/**
 * What `path` needs before it can run, however indirectly, and then itself.
 * @param {Metafile["inputs"] | Metafile["outputs"]} files
 * @param {string} path
 * @param {Set<string>} seen Files to leave out. Those that are found are added to it.
 * @returns {string[]}
 */
function neededBy(files, path, seen) {
  if (seen.has(path) || !(path in files)) return [];
  seen.add(path);
  const imports = files[path].imports.filter(({ kind }) => kind === "import-statement");
  return [...imports.flatMap((each) => neededBy(files, each.path, seen)), path];
}

/**
 * Each bundle's built scripts, its entry's last, and the source files of its style sheet.
 * @param {Metafile} metafile
 */
export function contentsOfBundles({ inputs, outputs }) {
  const seen = new Set();
  return Object.entries(BUNDLES).map(([name, entry]) => {
    const built = Object.keys(outputs).find((path) => outputs[path].entryPoint === entry);
    return {
      name,
      scripts: neededBy(outputs, built, seen).map((path) => basename(path)),
      styles: neededBy(inputs, entry, seen).filter((path) => path.endsWith(".css")),
    };
  });
}
