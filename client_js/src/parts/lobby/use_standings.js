/** @import { Standings } from "../../client/protocol.js" */
/** @import { Lobby } from "./use_lobby.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../client/connection/http.js";
import { onWaking } from "../../client/connection/waking.js";
import { lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { isOwn } from "./use_lobby.js";

const RETRY_MS = 3000;
/** Every page hears of a change at once, and a longer league has more of them to spread out. */
const SPREAD_MS = 1000;
const SPREAD_FOR_EACH_ROW_MS = 50;

/** @typedef {{url: string, revision: number, answer: Standings}} Fetched */

/**
 * A hosted lobby's league, kept up to date while the page is in view. The last answer stays while
 * the next is fetched, and one fetch covers all the changes that came while it waited its turn.
 * @param {Lobby} lobby
 * @param {{wall?: boolean, season?: number, code?: string}} [which] `code` is the lobby's, by
 *   which a wall that is no member reads.
 * @returns {Standings | null}
 */
export function useStandings(lobby, { wall, season, code } = {}) {
  const { name, settings, revision, lost } = lobby;
  const query = [wall && "wall", season && `season=${season}`].filter(Boolean).join("&");
  const url = name && settings && `${root}${lobbyRoute(name)}/standings?${query}`;
  const [fetched, setFetched] = useState(/** @type {Fetched | null} */ (null));
  const known = fetched?.url === url ? fetched : null;
  const isStale = known?.revision !== revision;
  const latest = useRef(revision);
  latest.current = revision;

  useEffect(() => {
    if (!url) return setFetched(null);
    if (lost || !isStale) return;
    let wanted = true;
    /** @type {number | undefined} */
    let timer;

    const ask = async () => {
      clearTimeout(timer);
      if (known && document.hidden) return;
      const asked = latest.current;
      const { answer } = await request(
        url,
        code ? { headers: { "Shutbox-Lobby-Code": code } } : {},
      );
      if (!wanted) return;
      if (answer) setFetched({ url, revision: asked, answer });
      else timer = setTimeout(ask, RETRY_MS * (1 + Math.random()));
    };

    // Owners and walls are few, and an owner is waiting to see their own change.
    const isOneOfMany = known && !wall && !isOwn(lobby);
    const spread = isOneOfMany
      ? SPREAD_MS + SPREAD_FOR_EACH_ROW_MS * known.answer.players.length
      : 0;
    timer = setTimeout(ask, spread * Math.random());
    const stop = onWaking(ask);
    return () => {
      wanted = false;
      clearTimeout(timer);
      stop();
    };
  }, [url, code, lost, isStale, known]);
  return known?.answer ?? null;
}
