import { randomUUID } from "node:crypto";
import { Decoder, Encoder } from "@msgpack/msgpack";
import { ROUNDS, SEATS } from "../game.js";
import { connect, post } from "./socket.js";

const encoder = new Encoder();
const decoder = new Decoder();
const ENDLESS = { tiles: 12, split: "faces", one_die: "never", goal: "first_shut" };
const UPDATE = Buffer.from(encoder.encode({ type: "update" })).subarray(1);
const BY_PLAYER = Buffer.from(encoder.encode({ by: "player" })).subarray(1);

/** @type {import("./socket.js").OpenTable} */
export async function open(urls, { spectators, endless, extras }, onUpdate) {
  const secret = randomUUID();
  const options = { rules: endless ? ENDLESS : { rounds: ROUNDS }, turn_seconds: extras ? 30 : 0 };
  const headers = { authorization: `Bearer ${secret}` };
  const { code } = await post(`${urls[0]}/api/tables`, options, headers);
  const sockets = [];
  let turn = null;
  let answered = () => {};
  const ask = (socket, command) =>
    new Promise((resolve) => {
      answered = resolve;
      socket.send(encoder.encode({ ...command, id: 1 }));
    });

  for (let number = 0; number < SEATS + spectators; number++) {
    const socket = await connect(`${urls[number % urls.length]}/ws/tables/${code}`, (data) => {
      // Only one socket decodes updates, so that the load is not what limits the server.
      if (UPDATE.compare(data, 1, 1 + UPDATE.length) === 0) {
        if (number === 0) turn = decoder.decode(data).changes.turn;
        if (data.includes(BY_PLAYER)) onUpdate();
        return;
      }
      const message = decoder.decode(data);
      if (message.type === "error") throw new Error(message.message);
      if (message.type === "ok") answered();
    });
    sockets.push(socket);
    await ask(socket, { type: "hello", secret: number ? randomUUID() : secret });
    if (number < SEATS) await ask(socket, { type: "sit", name: "Player" });
  }
  await ask(sockets[0], { type: "start" });

  return {
    move() {
      const { step, seat, moves } = turn;
      const command = moves.length
        ? { type: "close", tiles: moves[0] }
        : { type: "roll", count: 2 };
      sockets[seat].send(encoder.encode({ ...command, step, ...(extras && { id: step }) }));
    },
    isOver: () => turn === null,
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}
