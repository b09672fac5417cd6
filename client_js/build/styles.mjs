// Decides which style sheet holds each CSS file, from the imports that esbuild found.
/** @import { Metafile } from "esbuild" */

/**
 * The files that `entry` imports, however indirectly, in the order that they would run.
 * @param {Metafile} metafile
 * @param {string} entry
 * @param {string[]} skipped Files not to enter.
 */
function importedBy({ inputs }, entry, skipped) {
  const seen = new Set(skipped);
  /** @type {(path: string) => string[]} */
  const visit = (path) => {
    if (seen.has(path) || !(path in inputs)) return [];
    seen.add(path);
    return [...inputs[path].imports.flatMap((each) => visit(each.path)), path];
  };
  return visit(entry);
}

/**
 * A sheet for each entry. A file goes in the first whose entry imports it by no later entry.
 * @param {Metafile} metafile
 * @param {string[]} entries The modules that are each imported together with a sheet, in order.
 */
export function splitStyles(metafile, entries) {
  const sheets = [];
  for (const [index, entry] of entries.entries()) {
    const imported = importedBy(metafile, entry, entries.slice(index + 1));
    sheets.push(imported.filter((path) => path.endsWith(".css") && !sheets.flat().includes(path)));
  }
  return sheets;
}
