/** @import { Socket } from "../../client/connection/socket.js" */
/** @import { Lineup, Picks, Reaction, Showing, Story, Table, TableEvent, WatchMessage } from "../../client/protocol.js" */
/** @import { View } from "../../parts/table/views.js" */
import { PartyNews } from "../../parts/party/party_news.js";
import { REACTION_MS } from "../../parts/table/emotes.js";
import { Pacer } from "../../parts/table/pacer.js";
import { restingView, viewsOf } from "../../parts/table/views.js";

const PICKED_MS = 500;

/**
 * A view, with what may be said while it is on the screen.
 * @typedef {View & {story?: Story, picked: number[]}} Moment
 */

/**
 * An update's views. The story goes with a view's table, so dice first land on the table as it was
 * before. Otherwise the chance would jump while they tumble, and give the roll away.
 * @param {Table} before
 * @param {Table} table
 * @param {TableEvent[]} events
 * @param {Picks | null} picks
 * @returns {(View & {picked?: number[]})[]}
 */
function broadcastViews(before, table, events, picks) {
  const views = viewsOf(before, table, events);
  const [first] = events;
  if (first?.type === "rolled" && views.length === 1) {
    return [{ ...views[0], table: before, passing: true }, restingView(table)];
  }
  // Bots and replays send no picks, and tiles that simply vanish are hard to follow.
  if (first?.type === "closed" && picks?.step !== first.step) {
    return [{ ...restingView(before), picked: first.tiles, ms: PICKED_MS }, ...views];
  }
  return views;
}

/** What the watch socket has sent, as the page should show it now. */
export class Broadcast {
  /** @type {Showing | null} */
  showing = null;
  /** How many games have been shown. Two matches of bots differ in nothing else. */
  cuts = 0;
  /** @type {Lineup | null} */
  lineup = null;
  /** @type {PartyNews | null} */
  partyNews = null;
  /** @type {Reaction[]} The last few seconds', oldest first. */
  reactions = [];
  /** @type {Showing | null} It waits for its game, so that the screen is never empty. */
  #coming = null;
  /** @type {{seq: number, table: Table} | null} */
  #latest = null;
  /** @type {Story | undefined} */
  #story;
  /** @type {WeakMap<Table, Story | undefined>} */
  #stories = new WeakMap();
  /** @type {Picks | null} */
  #picks = null;
  /** @type {(View & {picked?: number[]}) | null} */
  #view = null;
  /** @type {Socket | null} */
  #socket = null;
  #clockOffset = 0;
  #changed;
  #pacer;

  /**
   * @param {() => void} changed
   * @param {() => number} pace
   */
  constructor(changed, pace) {
    this.#changed = changed;
    /** @param {View} view */
    const show = (view) => {
      this.#view = view;
      changed();
    };
    this.#pacer = new Pacer(show, pace, (...update) => broadcastViews(...update, this.#picks));
  }

  /** @returns {Moment | null} */
  moment() {
    const view = this.#view;
    if (!view) return null;
    const picks = !view.passing && this.#picks?.step === view.table.turn?.step && this.#picks;
    return { picked: picks ? picks.tiles : [], ...view, story: this.#stories.get(view.table) };
  }

  /** The server's time. */
  now = () => performance.now() + this.#clockOffset;

  skip = () => this.#socket?.send({ type: "skip" });

  /**
   * @param {WatchMessage} message
   * @param {Socket} socket
   */
  receive(message, socket) {
    this.#socket = socket;
    switch (message.type) {
      case "showing":
        this.#coming = message;
        return;
      case "story":
        this.#story = message;
        return;
      case "snapshot":
        this.#cutToComing();
        return this.#advance(message.seq, message.table, null);
      case "update": {
        if (!this.#latest || message.seq !== this.#latest.seq + 1) return socket.replace();
        const table = { ...this.#latest.table, ...message.changes };
        return this.#advance(message.seq, table, message.events);
      }
      case "lineup":
        this.lineup = message;
        break;
      case "picks":
        this.#picks = message;
        break;
      case "reaction":
        this.#react(message);
        break;
      case "view":
      case "outline":
      case "choosing":
      case "leaders":
        this.#cutToComing();
        this.partyNews ??= new PartyNews();
        this.partyNews.note(message);
        if (message.type === "view") this.#clockOffset = message.now - performance.now();
        break;
      default:
        return;
    }
    this.#changed();
  }

  /** Forgets everything, for someone who has left or may no longer watch. */
  clear() {
    this.#dropGame();
    this.showing = this.#coming = this.lineup = null;
  }

  #cutToComing() {
    if (!this.#coming) return;
    this.#dropGame();
    this.showing = this.#coming;
    this.#coming = null;
    this.cuts++;
  }

  #dropGame() {
    this.#pacer.stop();
    this.#latest = this.#view = this.#picks = this.partyNews = null;
    this.reactions = [];
  }

  /** @type {(seq: number, table: Table, events: TableEvent[] | null) => void} */
  #advance(seq, table, events) {
    this.#latest = { seq, table };
    this.#stories.set(table, this.#story?.seq === seq ? this.#story : undefined);
    this.#pacer.add(table, events);
  }

  /** @param {Reaction} reaction */
  #react(reaction) {
    this.reactions = [...this.reactions.filter(({ seat }) => seat !== reaction.seat), reaction];
    setTimeout(() => {
      this.reactions = this.reactions.filter((each) => each !== reaction);
      this.#changed();
    }, REACTION_MS);
  }
}
