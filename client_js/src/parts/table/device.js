/** @import { Command, Offers, Refusal, Table } from "../../client/protocol.js" */
/** @import { TableListener, TableState } from "./table_connection.js" */
import { seatOf } from "../../client/game/seating.js";
import { noteSharers, sharer } from "../../client/storage/guests.js";
import { NOT_CONNECTED, TableConnection } from "./table_connection.js";

/**
 * @typedef {Omit<TableState, "you" | "offers">
 *   & {locals: string[], offers: DeviceOffers, gap: Gap | null}} DeviceState
 *   `locals` are the `player`s on this device, its owner first.
 * @typedef {{after: number, upTo: number}} Gap The latest updates that a snapshot stood in for.
 *
 * @typedef {Omit<TableListener, "changed"> & {changed: (state: DeviceState) => void,
 *   guestsChanged: (secrets: string[]) => void}} DeviceListener
 *
 * @typedef {object} Member
 * @property {string | undefined} secret
 * @property {string} [player]
 * @property {TableConnection} [connection]
 * @property {Offers} [keptOut] Offers that say why they can't sit, kept when their socket closes.
 * @property {() => void} [greeted] Set while they are on their way to a seat.
 */

/** @typedef {"sit" | "leave" | "add_bot" | "rematch" | "react" | "hurry_bots"} OfferedCommand */

/** @extends {Map<string | null, Offers>} What the server offers each player on one device. */
export class DeviceOffers extends Map {
  /**
   * @param {string | null} player
   * @param {OfferedCommand} command
   */
  may(player, command) {
    return this.get(player)?.commands.includes(command) ?? false;
  }

  /** @param {OfferedCommand} command */
  whoMay(command) {
    return [...this.keys()].find((player) => this.may(player, command));
  }

  /**
   * @param {"stand_in" | "hurry" | "kick" | "free"} command One that is about another's seat.
   * @param {number} seat
   */
  whoMayAt(command, seat) {
    return [...this.keys()].find((player) => this.get(player)?.[command].includes(seat));
  }
}

/** @type {DeviceState} */
export const NOBODY_YET = { ...NOT_CONNECTED, locals: [], offers: new DeviceOffers(), gap: null };

/** Everyone at one table on one device: its owner and their guests, each with a socket. */
export class Device {
  state = NOBODY_YET;
  /** @type {Table | null} */
  #table = null;
  #seq = 0;
  /** @type {Gap | null} */
  #gap = null;
  /** @type {Member[]} */
  #members;
  /** @type {Map<string | undefined, Member>} By player, and also those who have gone. */
  #everyone = new Map();
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {(string | undefined)[]} secrets The owner's first.
   * @param {DeviceListener} listener
   */
  constructor(url, secrets, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#members = secrets.map((secret) => ({ secret }));
    for (const member of this.#members) this.#connect(member);
  }

  /**
   * The socket of `player`, or any other if they are not on this device.
   * @param {string | null} [player]
   */
  connectionOf(player) {
    return this.#members.find((m) => m.player === player)?.connection ?? this.#connections()[0];
  }

  /**
   * Seats one more person: the owner if they have no seat, or else a guest with this secret.
   * @param {string} secret
   * @param {(player: string) => Command} sitting
   * @param {string} [returning] A player who lost their seat here. They sit as themselves again,
   *   since a lobby's ban, lock and league go by who they are.
   * @returns {Promise<Refusal | null>}
   */
  async add(secret, sitting, returning) {
    const [owner] = this.#members;
    const newcomer = this.#table && seatOf(this.#table, owner.player) >= 0 ? { secret } : owner;
    /** @type {Member} */
    const member = this.#everyone.get(returning) ?? newcomer;
    if (!this.#members.includes(member)) this.#setMembers([...this.#members, member]);
    await new Promise((greeted) => {
      member.greeted = () => greeted(null);
      if (member.connection) member.greeted();
      else this.#connect(member);
    });
    const refusal = await this.connectionOf(member.player).send(sitting(member.player ?? ""));
    member.greeted = undefined;
    this.#publish();
    return refusal;
  }

  check() {
    for (const connection of this.#connections()) connection.check();
  }

  close() {
    for (const connection of this.#connections()) connection.close();
  }

  #connections() {
    return this.#members.flatMap(({ connection }) => connection ?? []);
  }

  /** @param {Member} member */
  #connect(member) {
    member.connection = new TableConnection(this.#url, member.secret, {
      changed: ({ you, offers }) => {
        member.player = you ?? member.player;
        if (you) this.#everyone.set(you, member);
        if (offers) member.keptOut = offers.kept_out ? offers : undefined;
        this.#publish();
      },
      // Use an update from whichever socket gets it first, so that no `ok` comes before its update.
      moved: (table, events, seq) => {
        if (events && seq <= this.#seq) return;
        if (!this.#table) this.#addEarlierGuests(table);
        else if (!events && seq > this.#seq) this.#gap = { after: this.#seq, upTo: seq };
        this.#table = table;
        this.#seq = seq;
        for (const event of events ?? []) {
          const readmitted = event.type === "let_back" && this.#everyone.get(event.player);
          if (readmitted) readmitted.keptOut = undefined;
        }
        member.greeted?.();
        this.#publish();
        this.#listener.moved(table, events, seq);
      },
      reacted: (reaction) => {
        if (member.connection === this.#connections()[0]) this.#listener.reacted(reaction);
      },
    });
  }

  /** @param {Table} table A rematch may hold seats for earlier guests of this device. */
  #addEarlierGuests({ seats }) {
    if (!this.#members[0].secret) return;
    for (const secret of seats.map((seat) => sharer(seat?.player)?.secret)) {
      if (!secret || this.#members.some((known) => known.secret === secret)) continue;
      const member = { secret };
      this.#setMembers([...this.#members, member]);
      this.#connect(member);
    }
  }

  /** @param {Table} table */
  #noteSharers(table) {
    const sharers = this.#members.flatMap(({ player, secret }, index) => {
      const seat = table.seats[seatOf(table, player)];
      const isOnlyHeld = seat?.away && table.phase === "waiting";
      if (!seat || isOnlyHeld) return [];
      return { player: seat.player, secret: index ? secret : undefined, away: seat.away };
    });
    noteSharers(sharers);
  }

  /** A socket with no seat counts as a spectator, so one stays open only for the host, or alone. */
  #dropIdleSockets() {
    const [owner] = this.#members;
    const idle = this.#members.filter((member) => {
      const { table, offers } = member.connection?.state ?? {};
      // The offers that follow the loss of a seat are all that tells of a lobby's ban.
      const isTold = offers && !offers.commands.includes("leave");
      const belongs = table && (seatOf(table, member.player) >= 0 || table.host === member.player);
      return isTold && !belongs && !member.greeted;
    });
    const othersStay = this.#members.some((m) => m.connection && !idle.includes(m));
    for (const member of idle) {
      if (member === owner && !othersStay) continue;
      member.connection?.close();
      member.connection = undefined;
      if (member === owner || member.keptOut) continue;
      this.#setMembers(this.#members.filter((m) => m !== member));
    }
    if (this.#connections().length === 0) this.#connect(owner);
  }

  /** @param {Member[]} members */
  #setMembers(members) {
    this.#members = members;
    this.#listener.guestsChanged(members.slice(1).flatMap(({ secret }) => secret ?? []));
  }

  #publish() {
    const everyoneKnown = this.#members.every(({ secret, player }) => !secret || player);
    const ready = this.state.table || everyoneKnown;
    if (ready) this.#dropIdleSockets();
    const states = this.#connections().map(({ state }) => state);
    const troubled = states.find(({ status }) => status === "missing" || status === "reconnecting");
    const offers = new DeviceOffers();
    for (const { player, connection, keptOut } of this.#members) {
      const offered = connection?.state.offers ?? keptOut;
      if (player && offered) offers.set(player, offered);
    }
    const table = ready ? this.#table : null;
    const locals = this.#members.flatMap(({ player }) => player ?? []);
    this.state = { ...(troubled ?? states[0]), table, gap: this.#gap, offers, locals };
    if (table && locals.length > 1) this.#noteSharers(table);
    this.#listener.changed(this.state);
  }
}
