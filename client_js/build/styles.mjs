// Decides which style sheet holds each CSS file, from the imports that esbuild found.
/** @import { Metafile } from "esbuild" */

/**
 * The files that `entry` imports, however indirectly, in the order that they would run.
 * @param {Metafile} metafile
 * @param {string} entry
 * @param {string} [skipped] A file not to enter.
 */
function importedBy({ inputs }, entry, skipped) {
  const seen = new Set([skipped]);
  /** @type {(path: string) => string[]} */
  const visit = (path) => {
    if (seen.has(path) || !(path in inputs)) return [];
    seen.add(path);
    return [...inputs[path].imports.flatMap((each) => visit(each.path)), path];
  };
  return visit(entry);
}

/**
 * A file goes in the later sheet only if every way of importing it leads through `laterEntry`.
 * @param {Metafile} metafile
 * @param {string} entry
 * @param {string} laterEntry The module that is imported together with the later sheet.
 */
export function splitStyles(metafile, entry, laterEntry) {
  /** @param {string} path */
  const isStyle = (path) => path.endsWith(".css");
  const first = importedBy(metafile, entry, laterEntry).filter(isStyle);
  const later = importedBy(metafile, laterEntry).filter(isStyle);
  return { first, later: later.filter((path) => !first.includes(path)) };
}
