/** @import { Command, Offers, Refusal, Table } from "../../client/protocol.js" */
/** @import { TableListener, TableState } from "./table_connection.js" */
import { playsAs, seatOf } from "../../client/game/seating.js";
import { people } from "../../client/storage/people.js";
import { NOT_CONNECTED, TableConnection } from "./table_connection.js";

/**
 * @typedef {Omit<TableState, "you" | "offers">
 *   & {locals: string[], secrets: Map<string, string | undefined>, offers: DeviceOffers,
 *   gap: Gap | null}} DeviceState
 *   `locals` are the `player`s on this device, its holder first, and `secrets` has each one's.
 * @typedef {{after: number, upTo: number}} Gap The latest updates that a snapshot stood in for.
 *
 * @typedef {Omit<TableListener, "changed"> & {changed: (state: DeviceState) => void}}
 *   DeviceListener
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
export const NOBODY_YET = {
  ...NOT_CONNECTED,
  locals: [],
  secrets: new Map(),
  offers: new DeviceOffers(),
  gap: null,
};

/**
 * Everyone at one table on one device, each with a socket: its holder, who is the current person,
 * and any other of its people who sits there or hosts.
 */
export class Device {
  state = NOBODY_YET;
  /** @type {Table | null} */
  #table = null;
  #seq = 0;
  /** @type {Gap | null} */
  #gap = null;
  /** @type {Member[]} */
  #members;
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {string | undefined} secret The holder's. Without one, the device only watches.
   * @param {DeviceListener} listener
   */
  constructor(url, secret, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#members = [{ secret }];
    this.#connect(this.#members[0]);
  }

  /** @param {string | undefined} secret The new holder's. Whoever has a seat keeps it. */
  handTo(secret) {
    if (secret === this.#members[0].secret) return;
    const holder = this.#memberWith(secret);
    this.#members = [holder, ...this.#members.filter((member) => member !== holder)];
    if (!holder.connection) this.#connect(holder);
    this.#publish();
  }

  /**
   * The socket of `player`, or any other if they are not on this device.
   * @param {string | null} [player]
   */
  connectionOf(player) {
    return this.#members.find((m) => m.player === player)?.connection ?? this.#connections()[0];
  }

  /**
   * Seats one of this device's people, once they have a socket. If they have, it is sent at once.
   * @param {string} secret
   * @param {(player: string) => Command} sitting
   * @returns {Promise<Refusal | null>}
   */
  async seat(secret, sitting) {
    const member = this.#memberWith(secret);
    const greeting = new Promise((greeted) => {
      member.greeted = () => greeted(null);
    });
    if (!member.connection) this.#connect(member);
    if (!member.connection?.state.table) await greeting;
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

  /** @param {string | undefined} secret */
  #memberWith(secret) {
    const member = this.#members.find((known) => known.secret === secret) ?? { secret };
    if (!this.#members.includes(member)) this.#members.push(member);
    return member;
  }

  /** @param {Member} member */
  #connect(member) {
    member.connection = new TableConnection(this.#url, member.secret, {
      changed: ({ you, offers }) => {
        member.player = you ?? member.player;
        if (offers) member.keptOut = offers.kept_out ? offers : undefined;
        this.#publish();
      },
      // Use an update from whichever socket gets it first, so that no `ok` comes before its update.
      moved: (table, events, seq) => {
        if (events && seq <= this.#seq) return;
        if (table.seats !== this.#table?.seats) this.#addSeatedPeople(table);
        if (this.#table && !events && seq > this.#seq) this.#gap = { after: this.#seq, upTo: seq };
        this.#table = table;
        this.#seq = seq;
        for (const event of events ?? []) {
          const readmitted =
            event.type === "let_back" && this.#members.find((m) => m.player === event.player);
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

  /** @param {Table} table */
  #addSeatedPeople({ seats, host }) {
    if (!this.#members[0].secret) return;
    const players = [host, ...seats.map((seat) => seat?.player)];
    for (const person of people()) {
      if (!players.some((player) => playsAs(person, player))) continue;
      const member =
        this.#members.find((m) => playsAs(person, m.player)) ?? this.#memberWith(person.secret);
      if (!member.connection) this.#connect(member);
    }
  }

  /** A socket with no seat counts as a spectator, so one stays open only for the host, or alone. */
  #dropIdleSockets() {
    const [holder] = this.#members;
    const idle = this.#members.filter((member) => {
      const { table, offers } = member.connection?.state ?? {};
      // The offers that follow the loss of a seat are all that tells of a lobby's ban.
      const isTold = offers && !offers.commands.includes("leave");
      const belongs = table && (seatOf(table, member.player) >= 0 || table.host === member.player);
      return isTold && !belongs && !member.greeted;
    });
    const othersStay = this.#members.some((m) => m.connection && !idle.includes(m));
    for (const member of idle) {
      if (member === holder && !othersStay) continue;
      member.connection?.close();
      member.connection = undefined;
      if (member === holder || member.keptOut) continue;
      this.#members = this.#members.filter((m) => m !== member);
    }
    if (this.#connections().length === 0) this.#connect(holder);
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
    const secrets = new Map(this.#members.flatMap((m) => (m.player ? [[m.player, m.secret]] : [])));
    const locals = [...secrets.keys()];
    this.state = { ...(troubled ?? states[0]), table, gap: this.#gap, offers, locals, secrets };
    this.#listener.changed(this.state);
  }
}
