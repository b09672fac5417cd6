/** @import { Table, TableEvent } from "../../client/protocol.js" */
/** @import { View } from "./views.js" */
import { restingView, viewsOf } from "./views.js";

const HURRY_BEHIND = 4;
export const MOST_BEHIND = 12;

/** Shows updates in order, at a pace that a child can follow, and never falls far behind. */
export class Pacer {
  /** @type {View[]} */
  #waiting = [];
  /** @type {Table | null} */
  #latest = null;
  /** @type {number | undefined} */
  #timer;
  /** @type {((table: Table) => boolean) | null} */
  #isSkipped = null;
  #show;
  #pace;
  #viewsOf;

  /**
   * @param {(view: View) => void} show
   * @param {() => number} pace What to multiply each view's time by, asked as it begins.
   * @param {typeof viewsOf} [tell] Turns an update into views.
   */
  constructor(show, pace, tell = viewsOf) {
    this.#viewsOf = tell;
    this.#show = show;
    this.#pace = pace;
  }

  /**
   * @param {Table} table
   * @param {TableEvent[] | null} events Null for a snapshot, which replaces everything at once.
   */
  add(table, events) {
    const before = this.#latest;
    this.#latest = table;
    if (this.#isSkipped) return this.skip(this.#isSkipped);
    if (!before || !events || this.#behind() >= MOST_BEHIND) return this.skip();
    this.#waiting.push(...this.#viewsOf(before, table, events));
    if (this.#timer === undefined) this.#next();
  }

  /**
   * Go straight to the present.
   * @param {(table: Table) => boolean} [isSkipped] Keep doing so for as long as this holds.
   */
  skip(isSkipped) {
    this.stop();
    this.#isSkipped = this.#latest && isSkipped?.(this.#latest) ? isSkipped : null;
    if (this.#latest) this.#show(restingView(this.#latest));
  }

  /** Stop holding the present view: whoever makes a move has seen enough of it. */
  release() {
    if (this.#waiting.length === 0) this.stop();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #behind() {
    return this.#waiting.filter((view) => !view.brief).length;
  }

  #next() {
    this.#timer = undefined;
    const view = this.#waiting.shift();
    if (!view) return;
    this.#show(view);
    const ms = view.ms * this.#pace() * (this.#behind() >= HURRY_BEHIND ? 0.5 : 1);
    if (ms > 0) this.#timer = setTimeout(() => this.#next(), ms);
    else this.#next();
  }
}
