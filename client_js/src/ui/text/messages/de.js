import { play } from "./de/play.js";
import { site } from "./de/site.js";
import { table } from "./de/table.js";

/** @type {import("../translate.js").Messages} */
export const de = { ...site, ...table, ...play };
