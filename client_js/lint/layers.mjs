// The page's layers, for dependency-cruiser. A folder imports only from the rows below its own.
const LAYERS = [
  ["app"],
  [
    "pages/front",
    "pages/table",
    "pages/party",
    "pages/lobby",
    "pages/challenge",
    "pages/me",
    "pages/watch",
    "pages/privacy",
    "pages/admin",
  ],
  ["parts"],
  ["ui"],
  ["client"],
];

/** @param {string[]} names */
const within = (names) => `^src/(${names.join("|")})[/.]`;

const downwards = LAYERS.flatMap((row, depth) =>
  row.map((name) => ({
    name: `${name}-imports-only-lower-layers`,
    severity: "error",
    from: { path: within([name]) },
    to: { path: "^src/", pathNot: within([name, ...LAYERS.slice(depth + 1).flat()]) },
  })),
);

export default {
  forbidden: [
    ...downwards,
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "every-folder-has-a-layer",
      severity: "error",
      from: { path: "^src/", pathNot: within(LAYERS.flat()) },
      to: {},
    },
  ],
  options: { includeOnly: "^src/" },
};
