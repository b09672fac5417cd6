import { readFile } from "node:fs/promises";

const UNITS = {
  cqw: "var(--cqw,1cqw)",
  cqi: "var(--cqw,1cqw)",
  cqh: "var(--cqh,1cqh)",
  cqb: "var(--cqh,1cqh)",
  cqmin: "min(var(--cqw,1cqw),var(--cqh,1cqh))",
  cqmax: "max(var(--cqw,1cqw),var(--cqh,1cqh))",
};

/**
 * Safari 15 has no container units. This lets a variable stand in for each, and marks each
 * container, for `src/app/browser/container_units.js` to measure.
 * @type {import("esbuild").Plugin}
 */
export const containerUnits = {
  name: "container-units",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      loader: "css",
      contents: (await readFile(path, "utf8"))
        .replace(/(-?[\d.]+)(cq[a-z]+)\b/g, (_, size, unit) => `calc(${size} * ${UNITS[unit]})`)
        .replace(/\bcontainer(?:-type:|:[^;{]*\/) ([\w-]+);/g, "$& --container: $1;"),
    }));
  },
};
