/** @import { Table, TableEvent } from "../../client/protocol.js" */
/** @import { Scene } from "./scenes.js" */
import { restingScene, scenesOf } from "./scenes.js";

const HURRY_BEHIND = 4;
export const MOST_BEHIND = 12;

/** Shows updates in order, at a pace that a child can follow, and never falls far behind. */
export class Pacer {
  /** @type {Scene[]} */
  #waiting = [];
  /** @type {Table | null} */
  #latest = null;
  /** @type {number | undefined} */
  #timer;
  /** @type {((table: Table) => boolean) | null} */
  #isSkipped = null;
  #show;
  #pace;
  #scenesOf;

  /**
   * @param {(scene: Scene) => void} show
   * @param {() => number} pace What to multiply each scene's time by, asked as it begins.
   * @param {typeof scenesOf} [tell] Turns an update into scenes.
   */
  constructor(show, pace, tell = scenesOf) {
    this.#scenesOf = tell;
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
    this.#waiting.push(...this.#scenesOf(before, table, events));
    if (this.#timer === undefined) this.#next();
  }

  /**
   * Go straight to the present.
   * @param {(table: Table) => boolean} [isSkipped] Keep doing so for as long as this holds.
   */
  skip(isSkipped) {
    this.stop();
    this.#isSkipped = this.#latest && isSkipped?.(this.#latest) ? isSkipped : null;
    if (this.#latest) this.#show(restingScene(this.#latest));
  }

  /** Stop holding the present scene: whoever makes a move has seen enough of it. */
  release() {
    if (this.#waiting.length === 0) this.stop();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #behind() {
    return this.#waiting.filter((scene) => !scene.brief).length;
  }

  #next() {
    this.#timer = undefined;
    const scene = this.#waiting.shift();
    if (!scene) return;
    this.#show(scene);
    const ms = scene.ms * this.#pace() * (this.#behind() >= HURRY_BEHIND ? 0.5 : 1);
    if (ms > 0) this.#timer = setTimeout(() => this.#next(), ms);
    else this.#next();
  }
}
