// Fetches the bundles that the first load leaves out. `build/bundles.mjs` says what is in each.
/** @import { MessageBundle } from "../ui/text/locales.js" */
import { root } from "../client/site.js";
import { loadLanguage } from "../ui/language.js";

const IMPORTS = {
  table: () => import("./table.js"),
  later: () => import("./later.js"),
  party: () => import("./party.js"),
  desk: () => import("./desk.js"),
  admin: () => import("./admin.js"),
};

/** @type {Record<string, string[]>} Each bundle's style sheet and scripts, in the bundles' order. */
const FILES = JSON.parse(document.getElementById("bundles")?.textContent ?? "{}");

/** @type {Map<string, Promise<boolean>>} */
const linked = new Map();

/** @param {string} file */
function link(file) {
  const isStyle = file.endsWith(".css");
  const rel = isStyle ? "stylesheet" : "modulepreload";
  const element = Object.assign(document.createElement("link"), { rel, href: root + file });
  document.head.append(element);
  // A script is waited for by its import, since Safari before 17 ignores `modulepreload`.
  return new Promise((resolve) => {
    if (!isStyle) resolve(true);
    element.onload = () => resolve(true);
    element.onerror = () => resolve(false);
  });
}

/**
 * Asks at once for every file that a bundle needs, where imports would find them one by one.
 * @param {keyof typeof IMPORTS} name
 * @returns {Promise<boolean>} Whether its styles loaded.
 */
export async function linkBundle(name) {
  const names = Object.keys(FILES);
  const files = names.slice(0, names.indexOf(name) + 1).flatMap((each) => FILES[each]);
  for (const file of files) if (!linked.has(file)) linked.set(file, link(file));
  return (await Promise.all(files.map((file) => linked.get(file)))).every(Boolean);
}

/**
 * @template {keyof typeof IMPORTS} Name
 * @param {Name} name
 * @param {...MessageBundle} messages Those that it needs besides a table's.
 * @returns {Promise<Awaited<ReturnType<typeof IMPORTS[Name]>>>}
 */
export async function loadBundle(name, ...messages) {
  const [isStyled, parts] = await Promise.all([
    linkBundle(name),
    IMPORTS[name](),
    loadLanguage("later", ...messages),
  ]);
  if (!isStyled) throw new Error(`The styles of the ${name} bundle could not be fetched.`);
  return /** @type {any} */ (parts);
}
