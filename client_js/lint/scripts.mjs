import { parse } from "acorn";
import { full } from "acorn-walk";
import { data, lacking } from "./support.mjs";

const INTERFACES = { ...data.api, ...data.javascript.builtins };
const INSTANCES = { window: "Window", document: "Document", navigator: "Navigator" };

/** @param {string} name */
const globalFeature = (name) => INTERFACES[name] ?? INTERFACES.Window[name];

// Nothing says what `x` is in `x.y`, so `y` is a gap only if it is one on everything that has it.
const COMMON = Object.values(INTERFACES).filter((owner) => lacking(owner).length === 0);

/** @param {string} name */
function lackingMember(name) {
  const gaps = COMMON.filter((owner) => Object.hasOwn(owner, name)).map((o) => lacking(o[name]));
  return gaps.sort((a, b) => a.length - b.length)[0] ?? [];
}

/**
 * The APIs that minified modules use and a stated browser lacks, with those browsers. Their syntax
 * is esbuild's to lower, or to refuse.
 * @param {string[]} modules
 * @returns {Map<string, string[]>}
 */
export function gapsInScripts(modules) {
  const gaps = new Map();
  const members = new Set();
  const ownNames = new Set();
  const note = (name, browsers) => browsers.length && gaps.set(name, browsers);
  for (const source of modules) {
    full(parse(source, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
      if (node.type === "Identifier") note(node.name, lacking(globalFeature(node.name)));
      if (node.key) ownNames.add(node.key.name);
      if (node.type !== "MemberExpression" || node.computed) return;
      const [object, name] = [node.object.name, node.property.name];
      const owner = INTERFACES[INSTANCES[object] ?? object];
      const feature = owner?.[`${name}_static`] ?? owner?.[name];
      if (feature) note(`${object}.${name}`, lacking(feature));
      else if (object === "window") note(name, lacking(globalFeature(name)));
      else members.add(name);
    });
  }
  for (const name of members) if (!ownNames.has(name)) note(`.${name}`, lackingMember(name));
  return gaps;
}
