/** @import { LobbyRow, Standings } from "../../../client/protocol.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { spacedCode } from "../../../client/codes.js";
import { lobbyPath, withCode } from "../../../client/links.js";
import { Page } from "../../../parts/frame/Page.jsx";
import { LobbyAddress, OnlyHere, QrCode } from "../../../parts/invite/link.jsx";
import { BadNamePage, NoEntryPage } from "../../../parts/lobby/NoEntryPage.jsx";
import { useWallEntry } from "../../../parts/lobby/use_entry.js";
import { Emoji } from "../../../ui/Emoji.jsx";
import { Link } from "../../../ui/Link.jsx";
import { useAddress } from "../../../ui/navigation.js";
import { ConnectionToast } from "../../../ui/Toast.jsx";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { isLive } from "../pad/turns.js";
import { useStandings } from "../use_standings.js";
import { WallGames, WallLeague, WallResults } from "./panels.jsx";
import { WallGrid } from "./WallGrid.jsx";
import { latestResults } from "./wall_results.js";
import "./WallPage.css";

const MOST_ON_WALL = 12;
/** With more matches than this, the side panel narrows to leave room for the players' names. */
const MOST_BESIDE_A_WIDE_SIDE = 6;
const LINGER_MS = 15000;
const TIDY_EVERY_MS = 3000;

/**
 * The matches to show. Each keeps its place, and stays a while after its end to show the result.
 * @param {LobbyRow[] | null} tables Newest first.
 * @param {number} room How many fit.
 */
function useShownMatches(tables, room) {
  const [placed, setShown] = useState(/** @type {(LobbyRow & {goneAt?: number})[]} */ ([]));
  const shown = placed.slice(0, room);
  const playing = (tables ?? []).filter((row) => row.phase === "playing");
  const isUnseen = (/** @type {LobbyRow} */ row) => !shown.some(({ code }) => code === row.code);

  /** @param {typeof shown} rows */
  function tidied(rows) {
    const now = performance.now();
    const added = new Map(playing.map((row) => [row.code, row]));
    const kept = rows.flatMap((row) => {
      const listed = added.get(row.code);
      added.delete(row.code);
      return listed ?? (now - (row.goneAt ?? now) < LINGER_MS ? { goneAt: now, ...row } : []);
    });
    return [...kept, ...[...added.values()].reverse()].slice(0, MOST_ON_WALL);
  }

  useEffect(() => {
    setShown(tidied);
    const timer = setInterval(() => setShown(tidied), TIDY_EVERY_MS);
    return () => clearInterval(timer);
  }, [tables]);
  return { shown, unseen: playing.filter(isUnseen).length };
}

/**
 * The games at real boxes: those being scored, and for a while each result that has come in since
 * the wall opened. `useShownMatches` draws the wall again often enough for both to go in time.
 * @param {Standings} [standings]
 */
function useRealBoxes(standings) {
  const cameAt = useRef(/** @type {Map<string, number> | null} */ (null));
  if (!standings) return [];
  const [known, now] = [cameAt.current, performance.now()];
  const results = standings.results.filter(({ kind }) => kind === "real_box");
  const times = results.map(({ code }) => (known ? (known.get(code) ?? now) : -Infinity));
  cameAt.current = new Map(results.map(({ code }, index) => [code, times[index]]));
  const fresh = results.filter((_, index) => now - times[index] < LINGER_MS);
  return [...fresh, ...standings.pads.filter(isLive)].slice(0, MOST_ON_WALL);
}

/**
 * A locked door keeps its QR code, which takes members in and newcomers to the queue.
 * @param {{name: string, code?: string, isLocked?: boolean, notes: (string | false)[]}} props
 */
function WallInvite({ name, code, isLocked, notes }) {
  const path = withCode(lobbyPath(name), code);
  return (
    <div class="wall-invite board">
      <h2>
        {isLocked && <Emoji of="🔒" />} {t(isLocked ? "closed.locked" : "wall.join")}
      </h2>
      <QrCode path={path} />
      <Link to={path}>
        <LobbyAddress lobby={name} />
      </Link>
      {code && (
        <p class="wall-code">
          <small>{t("door.code")}</small> <b translate={false}>{spacedCode(code)}</b>
        </p>
      )}
      <OnlyHere />
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </div>
  );
}

/** @param {{typed: string}} props */
export function WallPage({ typed }) {
  const { lobby, code, codeRefusal } = useWallEntry(typed);
  const { name, tables, parties, settings, lost, refusal, closed } = lobby;
  const standings = useStandings(lobby, { wall: true, code });
  const boxes = useRealBoxes(standings);
  const { shown, unseen } = useShownMatches(tables, MOST_ON_WALL - boxes.length);
  useAddress(name && lobbyPath(name, "wall"));
  useWakeLock(!refusal && !closed);
  if (refusal) return <BadNamePage refusal={refusal} />;
  if (closed) return <NoEntryPage closed={closed} codeRefusal={codeRefusal} />;

  const hasLeague = settings !== null;
  // Show the code only for a private lobby: a public one never says that the code has changed.
  const isPrivate = hasLeague && !settings.public;
  const count = shown.length + boxes.length;
  const isIdle = count === 0;
  const look = isIdle ? "idle" : count > MOST_BESIDE_A_WIDE_SIDE ? "crowded" : "";
  const waiting = (tables ?? []).filter((row) => row.free_seats > 0 && row.phase === "waiting");
  const notes = [
    isPrivate && !code && t("door.private"),
    isIdle ? settings?.about || t("wall.empty") : unseen > 0 && t("wall.more", { count: unseen }),
  ];
  return (
    <Page title={settings?.title ?? name ?? typed} wide>
      <div class={`wall ${look}`}>
        {!isIdle && <WallGrid rows={shown} boxes={boxes} hasLeague={hasLeague} />}
        {name && (
          <div class="wall-side">
            <WallInvite
              name={name}
              code={isPrivate ? code : undefined}
              isLocked={settings?.locked}
              notes={notes}
            />
            <WallLeague players={standings?.players ?? []} />
            <div class="wall-news">
              <WallGames parties={parties} tables={isIdle ? waiting : []} />
              <WallResults results={latestResults(name, hasLeague, standings)} />
            </div>
          </div>
        )}
      </div>
      <ConnectionToast reconnecting={lost} />
    </Page>
  );
}
