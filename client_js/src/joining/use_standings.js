/** @import { Standings } from "../protocol.js" */
/** @import { Lobby } from "./use_lobby.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../connection/http.js";
import { lobbyRoute } from "../links.js";
import { root } from "../site.js";

const RETRY_MS = 3000;

/**
 * A hosted lobby's league, kept up to date. The last answer stays while the next is fetched.
 * @param {Lobby} lobby
 * @param {{wall?: boolean, season?: number}} [which]
 * @returns {Standings | null}
 */
export function useStandings({ name, settings, revision, lost }, { wall, season } = {}) {
  const query = [wall && "wall", season && `season=${season}`].filter(Boolean).join("&");
  const url = name && settings && `${root}${lobbyRoute(name)}/standings?${query}`;
  const [got, setGot] = useState(/** @type {{url: string, answer: Standings} | null} */ (null));
  useEffect(() => {
    if (!url || lost) return;
    let wanted = true;
    const ask = async () => {
      const { answer } = await request(url);
      if (!wanted) return;
      if (answer) setGot({ url, answer });
      else setTimeout(() => wanted && ask(), RETRY_MS * (1 + Math.random()));
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [url, revision, lost]);
  return got && got.url === url ? got.answer : null;
}
