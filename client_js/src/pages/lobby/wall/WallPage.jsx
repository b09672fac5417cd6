/** @import { Table } from "../../../client/protocol.js" */
/** @import { Place } from "./wall_places.js" */
import { useEffect, useState } from "preact/hooks";
import { lobbyPath } from "../../../client/links.js";
import { Page } from "../../../parts/frame/Page.jsx";
import { useStandings } from "../../../parts/lobby/use_standings.js";
import { useAddress } from "../../../ui/navigation.js";
import { Toast } from "../../../ui/Toast.jsx";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { BadLobbyPage } from "../BadLobbyPage.jsx";
import { ClosedLobbyPage } from "../ClosedLobbyPage.jsx";
import { useWallLobby } from "./use_wall_lobby.js";
import { WallGames } from "./WallGames.jsx";
import { WallGrid } from "./WallGrid.jsx";
import { WallInvite } from "./WallInvite.jsx";
import { WallLeague } from "./WallLeague.jsx";
import { WallResults } from "./WallResults.jsx";
import { nextPlaces } from "./wall_places.js";
import { latestResults, noteResult } from "./wall_results.js";
import "./WallPage.css";

const TIDY_EVERY_MS = 3000;
/** With more matches than this, their names need the room that the side has. */
const MOST_BESIDE_A_WIDE_SIDE = 6;

/** @param {{typed: string}} props */
export function WallPage({ typed }) {
  const { lobby, code, isCodeWrong } = useWallLobby(typed);
  const { name, tables, parties, settings, lost, refusal, closed } = lobby;
  const standings = useStandings(lobby, { wall: true, code });
  const [places, setPlaces] = useState(/** @type {Place[]} */ ([]));
  const playing = (tables ?? []).filter((row) => row.phase === "playing");
  const waiting = (tables ?? []).filter((row) => row.phase === "waiting" && row.free_seats > 0);
  const tidy = () => setPlaces((shown) => nextPlaces(shown, playing, performance.now()));
  useAddress(name && lobbyPath(name, "wall"));
  useWakeLock(!refusal && !closed);
  useEffect(() => {
    tidy();
    const timer = setInterval(tidy, TIDY_EVERY_MS);
    return () => clearInterval(timer);
  }, [tables]);
  if (refusal) return <BadLobbyPage refusal={refusal} />;
  if (closed) {
    const codeRefusal = isCodeWrong ? { ...closed, reason: "wrong_code" } : null;
    return <ClosedLobbyPage closed={closed} codeRefusal={codeRefusal} />;
  }

  /** @type {(table: Table, now: number) => void} */
  function ended(table, now) {
    noteResult(table, Boolean(settings), now);
    tidy();
  }

  // Any other lobby needs no code, and so would not tell the wall that its own is out of date.
  const isPrivate = settings !== null && !settings.public;
  const rows = places.map(({ row }) => row);
  const isIdle = rows.length === 0;
  const unseen = playing.filter(({ code }) => !rows.some((row) => row.code === code)).length;
  const look = isIdle
    ? "wall idle"
    : rows.length > MOST_BESIDE_A_WIDE_SIDE
      ? "wall crowded"
      : "wall";
  return (
    <Page title={settings?.title ?? name ?? typed} wide>
      <div class={look}>
        {!isIdle && <WallGrid rows={rows} onEnd={ended} />}
        {name && (
          <div class="wall-side">
            <WallInvite name={name} code={isPrivate ? code : undefined}>
              {isPrivate && !code && <small>{t("door.private")}</small>}
              {isIdle && <small>{settings?.about || t("wall.empty")}</small>}
              {!isIdle && unseen > 0 && <small>{t("wall.more", { count: unseen })}</small>}
            </WallInvite>
            <WallLeague players={standings?.players ?? []} />
            <div class="wall-news">
              <WallGames parties={parties} tables={isIdle ? waiting : []} />
              <WallResults results={latestResults(name, Boolean(settings), standings)} />
            </div>
          </div>
        )}
      </div>
      {lost && <Toast text={t("link.reconnecting")} />}
    </Page>
  );
}
