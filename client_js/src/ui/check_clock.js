import { serverTime } from "../client/api.js";
import { correctClock } from "../client/storage/clock.js";
import { redraw } from "./navigation.js";

/** Asks the server for the time, and draws the page again with the right date. */
export async function checkClock() {
  correctClock(await serverTime());
  redraw();
}
