/** @import { OpenConnection } from "./use_visit.js" */

import { useLayoutEffect, useState } from "preact/hooks";
import { isToMove } from "../../client/game/seating.js";
import { useSoundKey } from "../../parts/box/picking/use_shortcuts.js";
import { ConnectingPage, MissingPage } from "../../parts/frame/no_game.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { BackToLobby, PartyCall } from "../../parts/lobby/home_lobby.jsx";
import { waitingNumber } from "../../parts/lobby/use_lobby.js";
import { isFirstRollAwaited, stopExpectingRoll } from "../../parts/options/first_roll.js";
import { useWho } from "../../parts/person/use_who.js";
import { useTable } from "../../parts/table/use_table.js";
import { Link } from "../../ui/Link.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { Match } from "./match/Match.jsx";
import { useSeats } from "./use_seats.js";
import { useVisit } from "./use_visit.js";
import "./TablePage.css";

const FlagButton = lazy((parts) => parts.FlagButton);
const Watching = lazy((parts) => parts.Watching);
const Search = lazy((parts) => parts.Search);
const WaitingRoom = lazy((parts) => parts.WaitingRoom);
const WhoIsPlaying = lazy((parts) => parts.WhoIsPlaying);

/** For someone who is kept out, and for a device on which others play on. */
const KEPT_OUT = /** @type {const} */ ({
  removed: { you: "removed.you", guest: "removed.guest" },
  banned: { you: "door.banned", guest: "banned.guest" },
});

/** @param {{code: string}} props */
export function TablePage({ code }) {
  const connection = useTable(code);
  const { table, view, status, refusal } = connection;
  const isTroubled = status === "missing" || status === "reconnecting" || refusal !== null;
  useLayoutEffect(() => void (isTroubled && stopExpectingRoll()), [isTroubled]);
  useLayoutEffect(() => stopExpectingRoll, []);
  if (status === "missing") return <MissingPage />;
  if (table && view) return <OpenTable connection={{ ...connection, table, view }} />;
  return <Connecting status={status} refusal={refusal} />;
}

/** @param {Pick<OpenConnection, "status" | "refusal">} props */
function Connecting(props) {
  return isFirstRollAwaited() ? null : (
    <ConnectingPage {...props} text={t("connection.connecting")} />
  );
}

/** @param {{connection: OpenConnection}} props */
function OpenTable({ connection }) {
  const visit = useVisit(connection);
  const { table, view, status, locals, you, holder, offers, isSeated, isHosting, homeLobby } =
    visit;
  const isArriving = useSeats(visit);
  useSoundKey();
  const [cameEarly] = useState(table.phase === "waiting");
  // Apart from quick play, only a rematch holds seats before it starts.
  const [asked] = useState(() =>
    table.seats.flatMap((seat) => (cameEarly && !table.quick && seat?.away ? seat.player : [])),
  );
  // Once a match has begun, or holds seats for this device, its seats say who is playing.
  const isExpected = visit.own.some((seat) => table.seats[seat]?.away);
  const hasJustOpened = table.host === holder && !isSeated;
  const who = useWho({ asks: cameEarly && !isArriving && !isExpected && !hasJustOpened });
  const isWaiting = view.table.phase === "waiting";
  // Whoever was reading further down must not miss the start.
  useLayoutEffect(
    () => void (isArriving || scrollTo(0, 0)),
    [isArriving, isWaiting, !table.starts_at],
  );
  if (isArriving) return <Connecting status={status} refusal={null} />;

  const keptOut =
    (isSeated ? locals : [holder]).map((player) => offers.get(player)?.kept_out).find(Boolean) ??
    (homeLobby.keptOut === "banned" ? "banned" : null);
  const isLockedOut = homeLobby.keptOut === "locked" && !isSeated && !keptOut;
  const isKnown = isSeated || isHosting || keptOut !== null;
  const isPlaying = !isWaiting && !visit.isOver;
  const isSearching = table.quick && table.phase === "waiting" && isSeated && !table.starts_at;
  const isFull = isWaiting && !table.seats.includes(null);
  const title = tableTitle(table);
  const tab = isToMove(table, you) ? t("app.your_turn", { title }) : title;
  const flag = homeLobby.isPublic && <FlagButton shown={[table]} own={locals} />;
  return (
    <Page title={title} tab={tab} rules={table.rules} flag={!visit.isChildsGame && flag}>
      {keptOut && (
        <p class="notice removed" role="alert">
          {t(KEPT_OUT[keptOut][isSeated ? "guest" : "you"])} <Link to="">{t("missing.home")}</Link>
        </p>
      )}
      {isLockedOut && (
        <p class="notice removed" role="alert">
          {t("door.waiting", { number: waitingNumber(homeLobby.you ?? "") })}
        </p>
      )}
      {(isPlaying ? !isSeated : isFull && !isKnown) && (
        <Watching visit={visit} isKnown={isKnown} cameEarly={cameEarly} />
      )}
      {isSearching ? (
        <Search visit={visit} />
      ) : isWaiting ? (
        <WaitingRoom visit={visit} asked={asked} />
      ) : table.stopped && table.salt === null ? (
        <div class="card narrow" role="status">
          <h2>{t("result.stopped")}</h2>
          <p>{t("stopped.unplayed")}</p>
        </div>
      ) : (
        <Match visit={visit} />
      )}
      {homeLobby.name && !isLockedOut && !isSearching && (
        <p class="way-back">
          <BackToLobby homeLobby={homeLobby} />
        </p>
      )}
      {visit.isChildsGame && flag}
      <PartyCall homeLobby={homeLobby} here={table.code} isBusy={isPlaying && isSeated} />
      {who.isAsking && isWaiting && <WhoIsPlaying onClose={who.close} />}
      <ConnectionToast reconnecting={status === "reconnecting"} {...visit.toast} />
    </Page>
  );
}
