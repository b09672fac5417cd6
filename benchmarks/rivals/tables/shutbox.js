import { randomUUID } from "node:crypto";
import { Decoder, Encoder } from "@msgpack/msgpack";
import { ROUNDS, SEATS } from "../game.js";
import { connect, post } from "./socket.js";

const encoder = new Encoder();
const decoder = new Decoder();
const ENDLESS = { tiles: 12, split: "faces", one_die: "never", goal: "first_shut" };
const UPDATE = Buffer.from(encoder.encode({ type: "update" })).subarray(1);
const BY_PLAYER = Buffer.from(encoder.encode({ by: "player" })).subarray(1);

/** @type {string[][]} The secrets of kept people whose match has ended. They play the next. */
const betweenMatches = [];
let opened = 0;

/** @type {(secret: string) => object} */
const signedBy = (secret) => ({ authorization: `Bearer ${secret}` });

/** @type {(url: string) => Promise<string>} The secret of a new person's second device. */
async function secondDevice(url) {
  const [first, second] = [randomUUID(), randomUUID()];
  await post(`${url}/api/me`, { name: "Player" }, signedBy(first), "PUT");
  const { key } = await post(`${url}/api/me/keys`, {}, signedBy(first));
  await post(`${url}/api/me/devices`, { key }, signedBy(second));
  return second;
}

/** @type {import("./socket.js").OpenTable} */
export async function open([url], plan, onUpdate) {
  const { spectators, endless, extras, kept } = plan;
  const rounds = plan.staggered && opened < plan.tables ? 1 + (opened++ % ROUNDS) : ROUNDS;
  const newSecret = () => (kept ? secondDevice(url) : randomUUID());
  const secrets =
    betweenMatches.pop() ?? (await Promise.all(Array.from({ length: SEATS }, newSecret)));
  const options = { rules: endless ? ENDLESS : { rounds }, turn_seconds: extras ? 30 : 0 };
  const { code } = await post(`${url}/api/tables`, options, signedBy(secrets[0]));
  const sockets = [];
  let turn = null;
  let answered = () => {};
  const ask = (socket, command) =>
    new Promise((resolve) => {
      answered = resolve;
      socket.send(encoder.encode({ ...command, id: 1 }));
    });

  for (let number = 0; number < SEATS + spectators; number++) {
    const socket = await connect(`${url}/ws/tables/${code}`, (data) => {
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
    await ask(socket, { type: "hello", secret: secrets[number] ?? randomUUID() });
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
      if (kept) betweenMatches.push(secrets);
    },
  };
}
