import { play } from "./es/play.js";
import { site } from "./es/site.js";
import { table } from "./es/table.js";

/** @type {import("../translate.js").Messages} */
export const es = { ...site, ...table, ...play };
