// Speaks socket.io's frames itself. boardgame.io's client would run the whole game for each socket.
import { SEATS } from "../game.js";
import { connect, post } from "./socket.js";

/** @type {import("./socket.js").OpenTable} */
export async function open([url], { spectators }, onUpdate) {
  const { matchID } = await post(`${url}/games/box/create`, { numPlayers: SEATS });
  const sockets = [];
  const credentials = [];
  let state;
  const emit = (socket, ...args) => socket.send(`42/box,${JSON.stringify(args)}`);

  for (let number = 0; number < SEATS + spectators; number++) {
    const playerID = number < SEATS ? String(number) : null;
    if (playerID) {
      const joining = { playerID, playerName: "Player" };
      const seat = await post(`${url}/games/box/${matchID}/join`, joining);
      credentials.push(seat.playerCredentials);
    }
    const synced = Promise.withResolvers();
    const socket = await connect(`${url}/socket.io/?EIO=4&transport=websocket`, (data, own) => {
      const head = data.latin1Slice(0, Math.min(16, data.length));
      if (head.startsWith('42/box,["update"')) {
        if (number === 0) state = JSON.parse(data.subarray(7))[2];
        onUpdate();
      } else if (head.startsWith('42/box,["sync"')) {
        state = JSON.parse(data.subarray(7))[2].state;
        synced.resolve();
      } else if (head.startsWith("40/box")) {
        emit(own, "sync", matchID, playerID, credentials[number], SEATS);
      } else if (head.startsWith("0")) own.send("40/box,");
      else if (head === "2") own.send("3");
    });
    sockets.push(socket);
    await synced.promise;
  }

  return {
    move() {
      const { G, ctx, _stateID } = state;
      const playerID = ctx.currentPlayer;
      const move = G.dice ? { type: "close", args: [G.moves[0]] } : { type: "roll", args: [2] };
      const payload = { ...move, playerID, credentials: credentials[playerID] };
      emit(
        sockets[playerID],
        "update",
        { type: "MAKE_MOVE", payload },
        _stateID,
        matchID,
        playerID,
      );
    },
    isOver: () => Boolean(state.ctx.gameover),
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}
