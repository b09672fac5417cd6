/** @import { Command, Offers, Reaction, Refusal, Table, TableEvent } from "../../client/protocol.js" */
/** @import { TableState } from "./table_connection.js" */
import { seatOf } from "../../client/game/seating.js";
import { NOT_CONNECTED, TableConnection } from "./table_connection.js";

/**
 * @typedef {Omit<TableState, "you" | "offers">
 *   & {locals: string[], offers: Map<string, Offers>, keptOut: Map<string, Offers["kept_out"]>,
 *   gap: Gap | null}} DeviceState
 *   `locals` are the `player`s on this device, its owner first. Each has their own `offers` while
 *   they have a socket. `keptOut` is what the last of those said.
 * @typedef {{after: number, upTo: number}} Gap The latest updates that a snapshot stood in for.
 *
 * @typedef {object} DeviceListener
 * @property {(state: DeviceState) => void} changed
 * @property {(table: Table, events: TableEvent[] | null) => void} moved
 * @property {(reaction: Reaction) => void} reacted
 * @property {(secrets: string[]) => void} guestsChanged
 * @property {(table: Table) => string[]} guestsIn The secrets of earlier guests with a seat there.
 *
 * @typedef {object} Member
 * @property {string | undefined} secret
 * @property {string | null} player
 * @property {TableConnection | null} connection
 * @property {Offers["kept_out"]} keptOut
 * @property {(() => void) | null} greeted Set while they are on their way to a seat.
 */

/** @type {DeviceState} */
export const NOBODY_YET = {
  ...NOT_CONNECTED,
  locals: [],
  offers: new Map(),
  keptOut: new Map(),
  gap: null,
};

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
    this.#members = secrets.map(newMember);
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
    const newcomer =
      this.#table && seatOf(this.#table, owner.player) >= 0 ? newMember(secret) : owner;
    const member = this.#everyone.get(returning) ?? newcomer;
    if (!this.#members.includes(member)) this.#setMembers([...this.#members, member]);
    await new Promise((greeted) => {
      member.greeted = () => greeted(null);
      if (member.connection) member.greeted();
      else this.#connect(member);
    });
    const refusal = await this.connectionOf(member.player).send(sitting(member.player ?? ""));
    member.greeted = null;
    this.#publish();
    return refusal;
  }

  /** Everyone on this device whom the server has named. Only guests come with their secret. */
  people() {
    return this.#members.flatMap(({ player, secret }, index) =>
      player ? { player, secret: index ? secret : undefined } : [],
    );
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
        if (offers) member.keptOut = offers.kept_out;
        this.#publish();
      },
      // Whichever socket hears an update first tells it, so no `ok` can overtake its update.
      moved: (table, events, seq) => {
        if (events && seq <= this.#seq) return;
        if (!this.#table) this.#addGuests(this.#listener.guestsIn(table));
        else if (!events && seq > this.#seq) this.#gap = { after: this.#seq, upTo: seq };
        this.#table = table;
        this.#seq = seq;
        for (const event of events ?? []) {
          const readmitted = event.type === "let_back" && this.#everyone.get(event.player);
          if (readmitted) readmitted.keptOut = null;
        }
        member.greeted?.();
        this.#publish();
        this.#listener.moved(table, events);
      },
      reacted: (reaction) => {
        if (member.connection === this.#connections()[0]) this.#listener.reacted(reaction);
      },
    });
  }

  /** @param {string[]} secrets */
  #addGuests(secrets) {
    for (const secret of secrets) {
      if (this.#members.some((known) => known.secret === secret)) continue;
      const member = newMember(secret);
      this.#setMembers([...this.#members, member]);
      this.#connect(member);
    }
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
      member.connection = null;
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
    this.state = {
      ...(troubled ?? states[0]),
      table: ready ? this.#table : null,
      gap: this.#gap,
      offers: new Map(states.flatMap(({ you, offers }) => (you && offers ? [[you, offers]] : []))),
      keptOut: new Map(this.#members.map(({ player, keptOut }) => [player ?? "", keptOut])),
      locals: this.#members.flatMap(({ player }) => player ?? []),
    };
    this.#listener.changed(this.state);
  }
}

/**
 * @param {string | undefined} secret
 * @returns {Member}
 */
const newMember = (secret) => ({
  secret,
  player: null,
  connection: null,
  keptOut: null,
  greeted: null,
});
