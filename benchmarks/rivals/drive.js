// One load for every system. Usage: node drive.js PLAN_AS_JSON. It prints its figures as JSON.
// To each line on its input, it answers with how many moves and matches it has played so far.
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { SEATS } from "./game.js";

const OPENING_AT_ONCE = 20;
const plan = JSON.parse(process.argv[2]);
const { open } = await import(`./tables/${plan.system}.js`);
const socketsAtATable = SEATS + plan.spectators;

/** @type {(pid: number) => number} Microseconds of CPU, over all of a process's threads. */
function cpuOf(pid) {
  const stats = readdirSync(`/proc/${pid}/task`).map((thread) => {
    try {
      return Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
    } catch {
      return 0; // The thread has just ended.
    }
  });
  return stats.reduce((total, nanoseconds) => total + nanoseconds / 1000, 0);
}

/** @type {(pid: number) => number} */
const kilobytesOf = (pid) =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);

/** The machine's ticks so far: all of them, and those that its host gave to other guests. */
function ticks() {
  const kinds = readFileSync("/proc/stat", "utf8").split(/\s+/, 9).slice(1).map(Number);
  return { all: kinds.reduce((total, kind) => total + kind), stolen: kinds[7] };
}

const reading = () => ({
  at: performance.now(),
  ...ticks(),
  cpu: plan.pids.map(cpuOf),
  kilobytes: plan.pids.map(kilobytesOf),
});

/** A table that plays one match after another. */
class PlayingTable {
  heard = 0;
  dueAt = 0;

  async open() {
    this.table = await open(plan.urls, plan, () => {
      if (++this.heard === socketsAtATable) this.moved();
    });
    return this;
  }

  /** @param {number} dueAt */
  moveAt(dueAt) {
    const wait = dueAt - performance.now();
    const move = () => {
      // A timer may fire a little early, which must not flatter the latency.
      this.dueAt = Math.min(dueAt, performance.now());
      this.heard = 0;
      this.table.move();
    };
    this.plannedAt = dueAt;
    if (wait > 0) setTimeout(move, wait);
    else move();
  }

  async moved() {
    count(performance.now() - this.dueAt);
    if (this.table.isOver()) {
      matches += 1;
      this.table.close();
      await this.open();
      this.plannedAt = performance.now();
    }
    this.moveAt(plan.rate ? this.plannedAt + (1000 * plan.tables) / plan.rate : performance.now());
  }
}

/** @type {(number: number) => Promise<PlayingTable[]>} */
async function openTables(number) {
  const tables = [];
  while (tables.length < number) {
    const length = Math.min(OPENING_AT_ONCE, number - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => new PlayingTable().open()))));
  }
  return tables;
}

let moves = 0;
let matches = 0;
let first;
const latencies = [];

/** @param {number} latency */
function count(latency) {
  moves += 1;
  if (moves === plan.warm_up) first = reading();
  if (moves > plan.warm_up) latencies.push(latency);
  if (latencies.length < plan.moves) return;
  const last = reading();
  const cpu = last.cpu.map((used, index) => (used - first.cpu[index]) / plan.moves);
  const grown = (to) => to.kilobytes.reduce((sum, kb, i) => sum + kb - empty.kilobytes[i], 0);
  latencies.sort((a, b) => a - b);
  const store = cpu.slice(plan.instances);
  const storeUs = store.reduce((total, part) => total + part, 0);
  const figures = {
    cpu_us: cpu.reduce((total, part) => total + part),
    store_us: storeUs,
    busiest_node_percent: storeUs && (100 * Math.max(...store)) / storeUs,
    moves_a_second: (1000 * plan.moves) / (last.at - first.at),
    p99_ms: latencies[Math.floor(plan.moves * 0.99)],
    kb_a_socket: grown(seated) / ((plan.tables + plan.idle_tables) * socketsAtATable),
    grown_mb: grown(last) / 1024,
    stolen_percent: (100 * (last.stolen - first.stolen)) / Math.max(1, last.all - first.all),
  };
  console.log(JSON.stringify(figures));
  process.exit(0);
}

createInterface(process.stdin).on("line", () => console.log(`${moves} ${matches}`));
const empty = reading();
await openTables(plan.idle_tables);
const tables = await openTables(plan.tables);
await sleep(1000);
const seated = reading();
for (const [index, table] of tables.entries()) {
  table.moveAt(performance.now() + (plan.rate ? (1000 * index) / plan.rate : 0));
}
