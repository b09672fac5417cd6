// Where someone goes once they have signed in.
/** @import { Me, Place } from "../../client/protocol.js" */
import { api } from "../../client/api.js";
import { lobbyPath, ME_PATH } from "../../client/links.js";
import { classPath, readyTablet } from "../../parts/lobby/class_door.js";

const MOST_PLACES_TRIED = 4;

/** The game, challenge or lobby at which someone found that they were a stranger. */
export const wayBack = () =>
  /^[tplc]\/[^/\\?#]+(\/[a-z]*)?$/.exec(
    new URLSearchParams(location.search).get("back") ?? "",
  )?.[0];

/** @param {Place} place Its page, unless the game is over or gone. */
async function livePath({ code, kind, date, is_host }) {
  if (kind === "table") {
    const { answer } = await api("GET /api/tables/{code}", { code });
    return answer && answer.table.phase !== "finished" && `t/${code}`;
  }
  const { answer } = await api("GET /api/parties/{code}", { code });
  if (!answer || answer.party.phase === "finished") return false;
  if (date) return `daily/${date}`;
  return is_host ? `p/${code}/host` : `p/${code}`;
}

/** @param {Me} me */
export async function landingOf({ places, lobbies, roster }) {
  const back = wayBack();
  if (roster) {
    // The way back may lead to a page that knows nothing of the class.
    const [path] = await Promise.all([back ?? classPath(roster), readyTablet(roster)]);
    return path;
  }
  if (back) return back;
  const paths = await Promise.all(places.slice(0, MOST_PLACES_TRIED).map(livePath));
  const hosted = lobbies.find(({ is_owner }) => is_owner);
  return paths.find(Boolean) || (hosted ? lobbyPath(hosted.name) : ME_PATH);
}
