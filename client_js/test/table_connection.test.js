import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { decode, encode } from "@msgpack/msgpack";
import { MOST_UNANSWERED } from "../src/client/connection/room_connection.js";
import {
  ANSWER_WITHIN_MS,
  OPEN_WITHIN_MS,
  PING_EVERY_MS,
  retryDelay,
} from "../src/client/connection/socket.js";
import { newPerson, setPeople } from "../src/client/storage/people.js";
import { Device } from "../src/parts/table/device.js";
import { TableConnection } from "../src/parts/table/table_connection.js";

const ROLL = { type: "roll", step: 1, count: 2 };
const FIRST_RETRY = 400;
let wires;

class FakeWebSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor(url) {
    this.url = url;
    wires.push(this);
  }
  send(bytes) {
    this.sent.push(decode(bytes));
  }
  close() {
    this.readyState = 3;
  }
  open() {
    this.readyState = 1;
    this.onopen();
  }
  say(message) {
    this.onmessage({ data: encode(message) });
  }
  snapshot(seq = 5, table = { title: "A", round: 1 }) {
    this.say({ type: "snapshot", seq, table, you: "me", now: 1_000_000 });
  }
}

function connect() {
  const connection = new TableConnection("ws://box", "secret", { changed() {}, moved() {} });
  const wire = wires.at(-1);
  wire.open();
  wire.snapshot();
  return { connection, wire };
}

function reconnect() {
  wires.at(-1).onclose({ code: 1012 });
  mock.timers.tick(FIRST_RETRY);
  wires.at(-1).open();
  return wires.at(-1);
}

beforeEach(() => {
  wires = [];
  globalThis.WebSocket = FakeWebSocket;
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});
afterEach(() => mock.timers.reset());

test("an update is folded into the table, with large scores exact", () => {
  const { connection, wire } = connect();
  wire.say({ type: "update", seq: 6, events: [], changes: { scores: [[13456789101112]] } });
  assert.deepEqual(connection.state.table, { title: "A", round: 1, scores: [[13456789101112]] });
});

test("a snapshot replaces the table even with a lower seq", () => {
  const { connection, wire } = connect();
  wire.snapshot(2, { title: "B" });
  wire.say({ type: "update", seq: 3, events: [], changes: { round: 9 } });
  assert.deepEqual(connection.state.table, { title: "B", round: 9 });
});

test("an update after a gap is not applied, and the socket is replaced", () => {
  const { connection, wire } = connect();
  wire.say({ type: "update", seq: 7, events: [], changes: { title: "B" } });
  assert.equal(connection.state.table.title, "A");
  assert.equal(connection.state.status, "reconnecting");
});

test("an unknown message is ignored", () => {
  const { connection, wire } = connect();
  const before = connection.state;
  wire.say({ type: "fireworks" });
  assert.equal(connection.state, before);
});

test("an unanswered command is sent again after the snapshot, and stale is quiet", async () => {
  const { connection } = connect();
  const answer = connection.send(ROLL);
  const wire = reconnect();
  assert.deepEqual(wire.sent, [{ type: "hello", secret: "secret" }]);
  wire.snapshot();
  assert.deepEqual(wire.sent[1], { ...ROLL, id: 1 });
  wire.say({ type: "error", id: 1, code: "stale", message: "Too late." });
  assert.equal(await answer, null);
});

test("an answered command is not sent again", () => {
  const { connection, wire } = connect();
  connection.send(ROLL);
  wire.say({ type: "ok", id: 1 });
  const next = reconnect();
  next.snapshot();
  assert.equal(next.sent.length, 1);
});

test("a refusal reaches whoever sent the command", async () => {
  const { connection, wire } = connect();
  const answer = connection.send({ type: "start" });
  wire.say({ type: "error", id: 1, code: "wrong_phase", message: "No." });
  assert.deepEqual(await answer, { code: "wrong_phase", message: "No." });
});

test("a command that met an outage is sent again on the same socket", () => {
  const { connection, wire } = connect();
  connection.send(ROLL);
  wire.say({ type: "error", id: 1, code: "unavailable", message: "" });
  assert.equal(connection.state.status, "reconnecting");
  wire.snapshot();
  assert.equal(connection.state.status, "live");
  assert.deepEqual(wire.sent.slice(1), [
    { ...ROLL, id: 1 },
    { ...ROLL, id: 1 },
  ]);
});

test("commands wait during an outage, up to a bound", async () => {
  const { connection, wire } = connect();
  wire.say({ type: "outage" });
  for (let sent = 0; sent < MOST_UNANSWERED; sent++) connection.send(ROLL);
  assert.equal((await connection.send(ROLL)).code, "unavailable");
  assert.equal(wire.sent.length, 1);
  wire.snapshot();
  assert.equal(wire.sent.length, 1 + MOST_UNANSWERED);
});

test("a socket that answers pings is kept, and a silent one is replaced", () => {
  const { connection, wire } = connect();
  mock.timers.tick(PING_EVERY_MS);
  assert.deepEqual(wire.sent.at(-1), { type: "ping" });
  wire.say({ type: "pong", now: 1 });
  mock.timers.tick(PING_EVERY_MS);
  assert.equal(connection.state.status, "live");
  mock.timers.tick(ANSWER_WITHIN_MS);
  assert.equal(connection.state.status, "reconnecting");
});

test("a socket that has just heard something sends no ping", () => {
  const { wire } = connect();
  mock.timers.tick(PING_EVERY_MS - 1);
  wire.snapshot();
  mock.timers.tick(PING_EVERY_MS - 1);
  assert.notDeepEqual(wire.sent.at(-1), { type: "ping" });
  mock.timers.tick(1);
  assert.deepEqual(wire.sent.at(-1), { type: "ping" });
});

test("a socket that never opens is replaced, by one that a proxy may route elsewhere", () => {
  new TableConnection("ws://box/?offers", "secret", { changed() {}, moved() {} });
  mock.timers.tick(OPEN_WITHIN_MS);
  mock.timers.tick(FIRST_RETRY);
  const asked = wires.map((wire) => wire.url);
  assert.deepEqual(asked, ["ws://box/?offers", "ws://box/?offers=&try=1"]);
});

test("waking cuts a back-off short", () => {
  const { connection, wire } = connect();
  wire.onclose({ code: 1006 });
  connection.check();
  assert.equal(wires.length, 2);
});

test("an unknown table is not asked for again", () => {
  const { connection, wire } = connect();
  wire.onclose({ code: 4404 });
  mock.timers.tick(60_000);
  connection.check();
  assert.equal(connection.state.status, "missing");
  assert.equal(wires.length, 1);
});

test("the time is the server's, from the latest snapshot or pong", () => {
  const { connection, wire } = connect();
  assert.ok(Math.abs(connection.now() - 1_000_000) < 1000);
  wire.say({ type: "pong", now: 9_000_000 });
  assert.ok(Math.abs(connection.now() - 9_000_000) < 1000);
});

test("retries spread out, grow, and stay within five seconds", () => {
  const draws = (failures) => Array.from({ length: 50 }, () => retryDelay(failures));
  assert.ok(new Set(draws(0)).size > 40);
  assert.ok(Math.max(...draws(0)) < Math.min(...draws(4)));
  assert.ok(Math.max(...draws(5000)) <= 5000);
});

test("a deadline that moves within a step is read by the server's new time", () => {
  const { connection, wire } = connect();
  wire.snapshot(5, { turn: { step: 1, deadline: 1_020_000 } });
  [4_600_000, 400_000].forEach((now, index) => {
    wire.sent.length = 0;
    const changes = { turn: { step: 1, deadline: now + 20_000 } };
    wire.say({ type: "update", seq: 6 + index, events: [], changes });
    assert.deepEqual(wire.sent, [{ type: "ping" }]);
    wire.say({ type: "pong", now });
    const left = connection.state.table.turn.deadline - connection.now();
    assert.ok(left > 10_000 && left <= 20_000, `${left} ms left`);
  });
});

test("a refusal keeps its reason", async () => {
  const { connection, wire } = connect();
  const answer = connection.send({ type: "sit", name: "Ada" });
  wire.say({ type: "error", id: 1, code: "not_allowed", message: "No.", reason: "locked" });
  assert.equal((await answer).reason, "locked");
});

const secretOf = (player) => player.padEnd(22, "_");

/** Ada's device at a waiting table, where Ben sits too. A player's secret is their name, padded. */
function sharedDevice(others = [{ player: "ben" }]) {
  const person = (known) => newPerson({ secret: secretOf(known.player), ...known });
  setPeople([{ player: "ada" }, { player: "di" }, ...others].map(person));
  const device = new Device("ws://box", secretOf("ada"), { changed() {}, moved() {} });
  const table = { host: "cy", removed: [], seats: [{ player: "ada" }, { player: "ben" }] };
  for (const [index, wire] of wires.entries()) {
    wire.open();
    wire.say({ type: "snapshot", seq: 5, table, you: table.seats[index].player, now: 0 });
    wire.say({ type: "offers", commands: ["leave"] });
  }
  return device;
}

function bensSeatIsFreed(offers) {
  const changes = { seats: [{ player: "ada" }, null] };
  for (const wire of wires) wire.say({ type: "update", seq: 6, events: [], changes });
  wires[1].say({ type: "offers", ...offers });
}

test("a guest whom a lobby bans before the start is told so, until the ban is lifted", () => {
  const device = sharedDevice();
  bensSeatIsFreed({ commands: [], kept_out: "banned" });
  const reasonOf = (player) => device.state.offers.get(player)?.kept_out ?? null;
  const reasons = () => device.state.locals.map(reasonOf);
  assert.deepEqual(reasons(), [null, "banned"]);
  assert.notEqual(wires[1].readyState, WebSocket.OPEN);
  wires[0].say({ type: "update", seq: 7, events: [{ type: "let_back", player: "ben" }] });
  assert.deepEqual(reasons(), [null, null]);
});

test("a guest whose seat was freed comes back as the same player", () => {
  const device = sharedDevice();
  bensSeatIsFreed({ commands: ["sit"] });
  assert.deepEqual(device.state.locals, ["ada"]);
  device.seat(secretOf("ben"), () => ({ type: "sit", name: "Ben" }));
  wires[2].open();
  assert.deepEqual(wires[2].sent, [{ type: "hello", secret: secretOf("ben") }]);
});

test("a device plays the seats of its people, even one that was taken as a former player", () => {
  const device = sharedDevice([{ player: "elder", former: ["ben"] }]);
  const greeted = wires.map(({ sent }) => sent[0].secret);
  assert.deepEqual(greeted, [secretOf("ada"), secretOf("elder")]);
  assert.deepEqual(device.state.locals, ["ada", "ben"]);
});

test("someone who sits down is at once no longer counted as watching", () => {
  const { connection, wire } = connect();
  wire.snapshot(5, { seats: [null, null] });
  wire.say({ type: "presence", online: [], watching: 3 });
  const sit = (seq, seats) => wire.say({ type: "update", seq, events: [], changes: { seats } });
  sit(6, [{ player: "me" }, null]);
  sit(7, [{ player: "me" }, { player: "other" }]);
  const { online, watching } = connection.state.presence;
  assert.deepEqual([online, watching], [["me"], 2]);
});
