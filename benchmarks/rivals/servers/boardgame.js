// Usage: node boardgame.js PORT
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { FULL_BOX, isLegal, legalMoves, mayRoll, ROUNDS, sum } from "../game.js";

/** @param {{G: any, ctx: any, events: any}} context */
function endTurn({ G, ctx, events }) {
  const seat = Number(ctx.currentPlayer);
  if (seat === 0) G.scores.push([]);
  G.scores.at(-1).push(sum(G.open));
  G.totals[seat] += sum(G.open);
  Object.assign(G, { open: FULL_BOX, dice: null, moves: [] });
  events.endTurn();
}

const game = {
  name: "box",
  disableUndo: true,
  setup: ({ ctx }) => ({
    open: FULL_BOX,
    dice: null,
    moves: [],
    scores: [],
    totals: Array(ctx.numPlayers).fill(0),
  }),
  moves: {
    roll(context, count) {
      const { G, random } = context;
      if (G.dice || !mayRoll(G.open, count)) return INVALID_MOVE;
      G.dice = random.D6(count);
      G.moves = legalMoves([...G.open], sum(G.dice));
      if (G.moves.length === 0) endTurn(context);
    },
    close(context, tiles) {
      const { G } = context;
      if (!isLegal(G.moves, tiles)) return INVALID_MOVE;
      Object.assign(G, { open: G.open.filter((t) => !tiles.includes(t)), dice: null, moves: [] });
      if (G.open.length === 0) endTurn(context);
    },
  },
  endIf: ({ G, ctx }) =>
    G.scores[ROUNDS - 1]?.length === ctx.numPlayers && { best: Math.min(...G.totals) },
};

Server({ games: [game], origins: [] }).run({ port: Number(process.argv[2]) });
