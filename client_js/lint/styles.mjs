import { generate, parse, walk } from "css-tree";
import { data, lacking } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** MDN files functions among the types, up to two levels down. */
const FUNCTIONS = Object.assign({}, ...Object.values(types), types.image.gradient, types);

/** @param {string} unit */
function unitFeature(unit) {
  if (unit.startsWith("cq")) return types.length.container_query_length_units;
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  return types.length[viewport ? `viewport_percentage_units_${viewport}` : unit];
}

/**
 * What a style sheet uses that a stated browser lacks, with those browsers.
 * @param {string} css
 * @returns {Map<string, string[]>}
 */
export function gapsInStyles(css) {
  const gaps = new Map();
  const check = (name, feature, isPrefixed) => {
    const browsers = lacking(feature, isPrefixed);
    if (browsers.length) gaps.set(name, browsers);
  };
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    const property = this.declaration?.property;
    if (type === "Atrule" && name === "supports") return walk.skip;
    // The build's stand-in for a container unit.
    if (type === "Function" && generate(node).startsWith("var(--cq")) return walk.skip;
    if (type === "Declaration") {
      const written = (prefix) =>
        this.block.children.some((other) => other.property === prefix + node.property);
      check(node.property, properties[node.property], written);
    } else if (type === "Identifier" && property && !gaps.has(property)) {
      check(`${property}: ${name}`, properties[property]?.[name], () => true);
    } else if (type === "Function") check(`${name}()`, FUNCTIONS[name]);
    else if (type === "Dimension") check(node.unit, unitFeature(node.unit));
    else if (type === "Atrule") check(`@${name}`, atRules[name]);
    else if (type === "Feature") check(`(${name})`, atRules.media[name]);
    else if (type.startsWith("Pseudo")) check(`:${name}`, selectors[name]);
  });
  return gaps;
}
