// Usage: node colyseus.js PORT
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { FULL_BOX, isLegal, legalMoves, mayRoll, ROUNDS, SEATS, sum } from "../game.js";

const State = schema({
  step: "uint32",
  seat: "uint8",
  over: "boolean",
  open: ["uint8"],
  dice: ["uint8"],
  moves: "string",
  scores: ["uint8"],
  totals: ["uint16"],
});

class Box extends Room {
  state = new State({ step: 0, seat: 0, over: false, moves: "[]" });
  // Each move sends its own patch. The default, a patch every 50 ms, would only add idle work.
  patchRate = 3_600_000;
  /** @type {string[]} */
  players = [];
  /** @type {number[][]} */
  moves = [];

  onCreate() {
    const { state } = this;
    state.open.push(...FULL_BOX);
    state.totals.push(...Array(SEATS).fill(0));
    this.onMessage("roll", (client, count) => {
      if (!this.isInTurn(client) || state.dice.length || !mayRoll([...state.open], count)) return;
      state.dice.push(...Array.from({ length: count }, () => 1 + Math.floor(Math.random() * 6)));
      this.moves = legalMoves([...state.open], sum([...state.dice]));
      this.finishMove(this.moves.length === 0);
    });
    this.onMessage("close", (client, tiles) => {
      if (!this.isInTurn(client) || !isLegal(this.moves, tiles)) return;
      for (const tile of tiles) state.open.splice(state.open.indexOf(tile), 1);
      state.dice.clear();
      this.moves = [];
      this.finishMove(state.open.length === 0);
    });
  }

  /** @param {{sessionId: string}} client */
  onJoin(client) {
    if (this.players.length < SEATS) this.players.push(client.sessionId);
  }

  /** @param {{sessionId: string}} client */
  isInTurn(client) {
    return !this.state.over && this.players[this.state.seat] === client.sessionId;
  }

  /** @param {boolean} endsTurn */
  finishMove(endsTurn) {
    const { state } = this;
    if (endsTurn) {
      const score = sum([...state.open]);
      state.scores.push(score);
      state.totals[state.seat] += score;
      state.seat = (state.seat + 1) % SEATS;
      state.over = state.scores.length === ROUNDS * SEATS;
      state.dice.clear();
      state.open.clear();
      state.open.push(...FULL_BOX);
    }
    state.moves = JSON.stringify(this.moves);
    state.step += 1;
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("box", Box);
await server.listen(Number(process.argv[2]), "127.0.0.1");
