/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { usePolled } from "../../../ui/loading.jsx";

/** A class arrives all at once, and new cards for all come as a run of changes. */
const SETTLE_MS = 250;
/** No socket tells that the door's time is up, or that a child who isn't playing has come in. */
const IN_A_LESSON_EVERY_MS = 5000;

/**
 * A lobby's own people and its lesson, kept up to date.
 * @param {HostedLobby} lobby
 * @param {number} [changes] How many this page has made, which must show even with no socket.
 */
export const useRoster = ({ name, revision, lost, people }, changes) =>
  usePolled(name, () => api("GET /api/lobbies/{name}/roster", { name }), {
    version: [revision, lost, people, changes],
    delay: () => SETTLE_MS,
    pause: ({ lesson }) => (lesson ? IN_A_LESSON_EVERY_MS : 0),
  });
