import { play } from "./fr/play.js";
import { site } from "./fr/site.js";
import { table } from "./fr/table.js";

/** @type {import("../translate.js").Messages} */
export const fr = { ...site, ...table, ...play };
