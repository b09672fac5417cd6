import { play } from "./nl/play.js";
import { site } from "./nl/site.js";
import { table } from "./nl/table.js";

/** @type {import("../translate.js").Messages} */
export const nl = { ...site, ...table, ...play };
