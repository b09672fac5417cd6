/** @import { Challenges } from "../../../client/protocol.js" */
/** @import { Lobby } from "../../../parts/lobby/use_lobby.js" */
import { api } from "../../../client/api.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { usePolled } from "../../../ui/loading.jsx";

/** All pages hear of a change at once, so their requests are spread out: more, where many play. */
const SPREAD_MS = 2000;
const SPREAD_FOR_EACH_GO_MS = 100;
/** The lobby's socket tells neither of a go nor of a closing time that has come. */
const OWNERS_PAUSE_MS = 15_000;
const MEMBERS_PAUSE_MS = 180_000;

/** @param {Challenges} list */
const spreadFor = ({ challenges }) =>
  SPREAD_MS + SPREAD_FOR_EACH_GO_MS * Math.max(0, ...challenges.map(({ begun }) => begun));

/**
 * A hosted lobby's challenges, kept up to date. Those that wait for the reader come first.
 * @param {Lobby} lobby
 */
export function useChallenges(lobby) {
  const name = (lobby.settings && lobby.name) ?? "";
  const isOwner = isOwn(lobby);
  const pause = () => (isOwner ? OWNERS_PAUSE_MS : MEMBERS_PAUSE_MS * (1 + Math.random()));
  const list = usePolled(name, () => api("GET /api/lobbies/{name}/challenges", { name }), {
    version: lobby.revision,
    delay: (last) => (isOwner ? 0 : Math.random() * spreadFor(last)),
    pause: ({ challenges }) => (challenges.some(({ closed }) => !closed) ? pause() : 0),
  });
  return list && [...list.challenges].sort((a, b) => Number(b.waits) - Number(a.waits));
}
