// Usage: node colyseus.js PORT [REDIS_URL]. Given a Redis, it stores each move before it sends it.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { FULL_BOX, isLegal, legalMoves, mayRoll, ROUNDS, SEATS, sum } from "../game.js";

const KEPT_SECONDS = 86_400;
const [port, redisUrl] = process.argv.slice(2);
// Colyseus's own Redis driver uses this client. All rooms' waiting commands share a round trip.
const redis = redisUrl && new Redis(redisUrl, { enableAutoPipelining: true });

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
  isStoring = false;

  onCreate() {
    const { state } = this;
    state.open.push(...FULL_BOX);
    state.totals.push(...Array(SEATS).fill(0));
    this.onMessage("roll", (client, count) => {
      if (!this.isInTurn(client) || state.dice.length || !mayRoll([...state.open], count)) return;
      const dice = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * 6));
      state.dice.push(...dice);
      this.moves = legalMoves([...state.open], sum(dice));
      this.finishMove({ dice }, this.moves.length === 0);
    });
    this.onMessage("close", (client, tiles) => {
      if (!this.isInTurn(client) || !isLegal(this.moves, tiles)) return;
      for (const tile of tiles) state.open.splice(state.open.indexOf(tile), 1);
      state.dice.clear();
      this.moves = [];
      this.finishMove({ tiles }, state.open.length === 0);
    });
  }

  /** @param {{sessionId: string}} client */
  onJoin(client) {
    if (this.players.length < SEATS) this.players.push(client.sessionId);
  }

  /** @param {{sessionId: string}} client */
  isInTurn(client) {
    const { over, seat } = this.state;
    return !over && !this.isStoring && this.players[seat] === client.sessionId;
  }

  /**
   * @param {object} move
   * @param {boolean} endsTurn
   */
  finishMove(move, endsTurn) {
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
    if (redis) this.storeAndSend(move);
    else this.broadcastPatch();
  }

  /**
   * The least that could restore a room: one command a move, with no compare, since one process
   * owns the room.
   * @param {object} move
   */
  async storeAndSend(move) {
    this.isStoring = true;
    const length = await redis.rpush(this.roomId, JSON.stringify(move));
    if (length === 1) await redis.expire(this.roomId, KEPT_SECONDS);
    this.isStoring = false;
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("box", Box);
await server.listen(Number(port), "127.0.0.1");
