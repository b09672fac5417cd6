/** @import { ListedChallenge, Place } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */

/**
 * @typedef {object} NextUp
 * @property {"party" | "return" | "homework" | "table"} kind
 * @property {string} to
 * @property {{code: string, title: string}} game
 */

/**
 * The one thing that waits for someone in a lobby, if anything does.
 * @param {Pick<Lobby, "tables" | "parties" | "call" | "you" | "standing">} lobby
 * @param {Pick<Place, "code" | "is_host">[]} places Where they sit or host, in any lobby.
 * @param {ListedChallenge[]} challenges
 * @returns {NextUp | undefined}
 */
export function nextUp({ tables, parties, call, you, standing }, places, challenges) {
  if (standing === "banned" || standing === "waiting") return undefined;
  const placeAt = (/** @type {string} */ code) => places.find((place) => place.code === code);
  const live = parties.filter(({ phase }) => phase !== "finished");

  const hosted = live.find(({ code }) => placeAt(code)?.is_host);
  if (hosted) return { kind: "party", to: `p/${hosted.code}/host`, game: hosted };

  const party =
    live.find(({ code, is_open }) => code === call?.code && is_open) ??
    live.find(({ code }) => placeAt(code));
  if (party) return { kind: "party", to: `p/${party.code}`, game: party };

  const own = tables?.find(({ seats }) =>
    seats.some((seat) => seat?.player === you && !seat.removed),
  );
  if (own) return { kind: "return", to: `t/${own.code}`, game: own };

  const homework = challenges.find(({ is_homework, waits }) => is_homework && waits);
  if (homework && standing !== "owner") {
    return { kind: "homework", to: `c/${homework.code}`, game: homework };
  }

  const open = live.find(({ is_open }) => is_open);
  if (open) return { kind: "party", to: `p/${open.code}`, game: open };

  // Quick play itself leads to a quick table, and holds a seat there.
  const table = tables?.find((row) => row.phase === "waiting" && row.free_seats > 0 && !row.quick);
  return table && { kind: "table", to: `t/${table.code}`, game: table };
}
