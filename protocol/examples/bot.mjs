// A whole bot for a table, on the bare protocol. docs/bots.md says how to run it.

import { randomBytes } from "node:crypto";
import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";

const [, site, code] = process.argv[2].match(/^http(.*)\/t\/([^/?#]+)/);
const secret = randomBytes(24).toString("hex");
const entropy = randomBytes(16).toString("hex");
let table, you;

function choose({ step, moves, can_roll, open }) {
  if (moves.length > 0) {
    const highest = Math.max(...moves.flat());
    const tiles = moves.find((move) => move.includes(highest));
    return { type: "close", step, tiles };
  }
  const isLow = open.reduce((sum, tile) => sum + tile, 0) <= 6;
  return { type: "roll", step, count: isLow && can_roll.includes(1) ? 1 : 2 };
}

function end(words, status) {
  console.log(words);
  process.exit(status);
}

function connect() {
  const socket = new WebSocket(`ws${site}/ws/tables/${code}`);
  const send = (command) => socket.send(encode(command));

  function act() {
    const seat = table.seats.findIndex((each) => each?.player === you);
    if (table.phase === "finished") end(table.winners.includes(seat) ? "I won!" : "Good game.", 0);
    else if (seat < 0 || table.seats[seat].away) send({ type: "sit", name: "Node", entropy });
    else if (table.turn?.seat === seat) send(choose(table.turn));
  }

  socket.on("open", () => send({ type: "hello", secret }));
  socket.on("message", (frame) => {
    const message = decode(frame);
    if (message.type === "snapshot") {
      ({ table, you } = message);
      act();
    } else if (message.type === "update") {
      table = { ...table, ...message.changes };
      act();
    } else if (message.type === "error") {
      // A move that is sent twice is `stale`, and a snapshot follows `unavailable`.
      if (message.code === "rate_limited") socket.close();
      else if (!["stale", "unavailable"].includes(message.code)) end(message.message, 1);
    }
  });
  socket.on(
    "error",
    (error) => table || end(`Could not connect: ${error.message || error.code}`, 1),
  );
  socket.on("close", () => setTimeout(connect, 500 + Math.random() * 1000));
}

connect();
