import { play } from "./en/play.js";
import { site } from "./en/site.js";
import { table } from "./en/table.js";

/** `{name}` is filled in. A message with plural forms is chosen by its `count`. */
export const en = { ...site, ...table, ...play };
