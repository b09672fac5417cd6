import WebSocket from "ws";
import { SEATS } from "../game.js";

// The same WebSocket library as the other two use. The SDK reads this as it loads.
globalThis.WebSocket = WebSocket;
const { Client } = await import("@colyseus/sdk");
const PATCH = 15;

/** @type {import("./socket.js").OpenTable} */
export async function open([url], { spectators }, onUpdate) {
  const client = new Client(url);
  const rooms = [];
  for (let number = 0; number < SEATS + spectators; number++) {
    const room = await (number ? client.joinById(rooms[0].roomId) : client.create("box"));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    rooms.push(room);
  }
  // A new room's first patch repeats its first state, so only a new step is a move.
  let step = 0;
  rooms[0].onStateChange((state) => {
    if (state.step > step) onUpdate();
    step = state.step;
  });
  // Only one socket decodes patches, so that the load is not what limits the server.
  for (const room of rooms.slice(1)) {
    room.connection.transport.ws.onmessage = ({ data }) => {
      if (new Uint8Array(data)[0] === PATCH) onUpdate();
    };
  }

  return {
    move() {
      const { seat, dice, moves } = rooms[0].state;
      if (dice.length) rooms[seat].send("close", JSON.parse(moves)[0]);
      else rooms[seat].send("roll", 2);
    },
    isOver: () => rooms[0].state.over,
    close() {
      for (const room of rooms) room.leave();
    },
  };
}
