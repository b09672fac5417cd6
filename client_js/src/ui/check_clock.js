import { root } from "../client/site.js";
import { correctClock } from "../client/storage/clock.js";
import { redraw } from "./navigation.js";

/** Asks the server for the time, and draws the page again with the right date. */
export async function checkClock() {
  const response = await fetch(`${root}api/site`, { cache: "no-store" }).catch(() => null);
  correctClock(Date.parse(response?.headers.get("date") ?? ""));
  redraw();
}
