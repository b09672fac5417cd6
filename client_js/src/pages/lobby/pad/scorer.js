/** @import { Refusal, Standings } from "../../../client/protocol.js" */
/** @import { Edit } from "./edits.js" */
import { api } from "../../../client/api.js";
import { randomHex } from "../../../client/storage/people.js";
import { Stored } from "../../../client/storage/stored.js";
import { isTemporary } from "../../../ui/loading.jsx";
import { edited, forMembers, writtenOn } from "./edits.js";

/**
 * @typedef {Edit & {key: string, lobby: string, pad: string}} Unsent
 * @typedef {"gone" | "changed" | "deserted"} News Why something that the owner did was not kept.
 */

const RETRY_MS = 2000;
/** Another device may write between each read and write, but hardly this often in a row. */
const MOST_TRIES = 4;

/** @type {Stored<Unsent[]>} */
const unsent = new Stored(
  "pad_edits",
  (value) => Array.isArray(value) && value.every((edit) => typeof edit?.does === "string"),
);

/**
 * Keeps a lobby's pads in step with the server. An edit is stored in the browser until the server
 * has it, and is laid over the server's latest pad, so two devices don't undo each other's scores.
 * It makes one request at a time, so no answer is older than the one before.
 */
export class Scorer {
  /** @type {Standings | undefined} */
  standings;
  /** @type {Refusal | undefined} Why some edits are still unsent. */
  setback;
  /** @type {News | undefined} */
  news;
  #name;
  #onChange;
  #isStale = true;
  #isWanted = false;
  #isBusy = false;
  #isClosed = false;
  #retry = 0;

  /**
   * @param {string} name The lobby's.
   * @param {() => void} onChange
   */
  constructor(name, onChange) {
    this.#name = name;
    this.#onChange = onChange;
  }

  /** The pads that are going on, as this device's owner has left them. */
  get pads() {
    const ids = new Set([...(this.standings?.pads.map(({ id }) => id) ?? []), ...this.unsentIds]);
    return [...ids].flatMap((id) => {
      const edits = this.#editsOf(id);
      const isOver = edits.some(({ does }) => does === "finish" || does === "discard");
      return (!isOver && edited(id, this.#stored(id), edits)) || [];
    });
  }

  get unsentIds() {
    return new Set(this.#edits().map(({ pad }) => pad));
  }

  get unsentResults() {
    return this.#edits().filter((edit) => edit.does === "finish");
  }

  /** @type {(pad: string, ...edits: Edit[]) => void} */
  edit(pad, ...edits) {
    const added = edits.map((edit) => ({ ...edit, key: randomHex(), lobby: this.#name, pad }));
    unsent.write([...(unsent.read() ?? []), ...added]);
    this.news = undefined;
    this.#onChange();
    this.#work();
  }

  refresh() {
    this.#isStale = true;
    this.#work();
  }

  /** What is unsent is still sent, while the owner looks at another of the site's pages. */
  close() {
    this.#isClosed = true;
  }

  #edits() {
    return (unsent.read() ?? []).filter(({ lobby }) => lobby === this.#name);
  }

  /** @param {string} id */
  #editsOf(id) {
    return this.#edits().filter(({ pad }) => pad === id);
  }

  /** @param {string} id */
  #stored(id) {
    return this.standings?.pads.find((pad) => pad.id === id);
  }

  /**
   * Edits are known by their keys, since more may have been made meanwhile, even in another tab.
   * @param {Unsent[]} edits
   * @param {Unsent[]} [changed] What takes the place of some of them.
   */
  #settle(edits, changed = []) {
    const byKey = (/** @type {Unsent[]} */ list, /** @type {Unsent} */ { key }) =>
      list.find((each) => each.key === key);
    const all = unsent.read() ?? [];
    unsent.write(all.flatMap((it) => (byKey(edits, it) ? (byKey(changed, it) ?? []) : it)));
  }

  async #work() {
    this.#isWanted = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    clearTimeout(this.#retry);
    while (this.#isWanted) {
      this.#isWanted = false;
      let setback = await this.#read();
      for (const id of setback ? [] : this.unsentIds) setback = (await this.#send(id)) ?? setback;
      this.setback = setback;
      this.#onChange();
    }
    this.#isBusy = false;
    const mayPass = isTemporary(this.setback) || this.setback?.code === "stale";
    const isNeeded = !this.#isClosed || this.unsentIds.size > 0;
    if (mayPass && isNeeded) this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
  }

  async #read() {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { answer, refusal } = await api("GET /api/lobbies/{name}/standings", {
      name: this.#name,
    });
    if (refusal) this.#isStale = true;
    else this.standings = answer;
    return refusal;
  }

  /** @param {string} id */
  async #send(id) {
    /** @type {Refusal | undefined} */
    let refusal;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      refusal = await this.#sendOnce(id);
      if (!refusal) return;
      // The server may have taken a request whose answer was lost.
      this.#isStale = true;
      if (isTemporary(refusal) || refusal.reason === "too_many_pads") break;
      const failed =
        (await this.#read()) ?? (refusal.code === "stale" ? undefined : await this.#mend(id));
      if (failed) return failed;
    }
    return refusal;
  }

  /** @param {string} id */
  async #sendOnce(id) {
    const [name, edits] = [this.#name, this.#editsOf(id)];
    const finish = edits.find((edit) => edit.does === "finish");
    if (edits.length === 0) return;
    if (edits.some(({ does }) => does === "discard")) {
      const { refusal } = await api("DELETE /api/lobbies/{name}/pads/{id}", { name, id });
      return refusal ?? this.#ended(edits);
    }
    if (finish) return this.#finish(finish, edits);
    // Another tab may have begun it since the last read.
    this.#isStale ||= !edited(id, this.#stored(id), edits);
    const unread = this.#stored(id) ? undefined : await this.#read();
    if (unread) return unread;
    const stored = this.#stored(id);
    const pad = edited(id, stored, edits);
    if (!pad) return this.#ended(edits, "gone");
    const { title, rounds, players } = pad;
    const body = { title, rounds, players, version: stored?.version ?? 0 };
    const { answer, refusal } = await api("PUT /api/lobbies/{name}/pads/{id}", { name, id, body });
    if (refusal) return refusal.code === "wrong_phase" ? this.#ended(edits, "gone") : refusal;
    const { pads = [] } = this.standings ?? {};
    pads.splice(stored ? pads.indexOf(stored) : pads.length, 1, answer);
    this.#settle(edits);
  }

  /**
   * The pad's id is its result's too, so a result that is sent again counts once.
   * @param {Unsent & {does: "finish"}} finish
   * @param {Unsent[]} edits
   */
  async #finish(finish, edits) {
    const { pad: id, title, totals: players, seen } = finish;
    this.#isStale = true;
    const unread = await this.#read();
    if (unread) return unread;
    const pad = edited(id, this.#stored(id), edits);
    if (players.length < 2 || (pad && writtenOn(pad) !== seen)) {
      this.news = players.length < 2 ? "deserted" : "changed";
      this.#isWanted = true;
      return void this.#settle([finish]);
    }
    const request = { name: this.#name, body: { id, title, players } };
    const { refusal } = await api("POST /api/lobbies/{name}/results", request);
    return refusal ?? this.#ended(edits);
  }

  /**
   * @param {Unsent[]} edits All of one pad that the server no longer has.
   * @param {News} [news]
   * @returns {undefined}
   */
  #ended(edits, news) {
    const { standings } = this;
    if (standings) standings.pads = standings.pads.filter(({ id }) => id !== edits[0].pad);
    this.news = news ?? this.news;
    this.#settle(edits);
    this.#isStale = this.#isWanted = true;
  }

  /**
   * Someone who was banned or removed meanwhile must not hold up the others' scores. Nor must a
   * title, which is all else that the server could object to.
   * @param {string} id
   */
  async #mend(id) {
    const name = this.#name;
    const [members, lobby] = await Promise.all([
      api("GET /api/lobbies/{name}/members", { name }),
      api("GET /api/lobbies/{name}", { name }),
    ]);
    if (members.refusal || lobby.refusal) return members.refusal ?? lobby.refusal;
    const players = [...members.answer.members.map(({ player }) => player), ...lobby.answer.owners];
    const edits = this.#editsOf(id);
    const kept = /** @type {Unsent[]} */ (forMembers(edits, (player) => players.includes(player)));
    const untitled = edits.map((edit) => ("title" in edit ? { ...edit, title: "" } : edit));
    this.#settle(edits, JSON.stringify(kept) === JSON.stringify(edits) ? untitled : kept);
  }
}
