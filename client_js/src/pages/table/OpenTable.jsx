/** @import { Refusal } from "../../client/protocol.js" */
/** @import { Visit } from "../../parts/table/use_table.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { belongsAt, isHosting, isToMove, localSeats } from "../../client/game/seating.js";
import { forgetTable, rememberTable } from "../../client/storage/own_tables.js";
import { Page } from "../../parts/frame/Page.jsx";
import { BackToLobby } from "../../parts/lobby/BackToLobby.jsx";
import { PartyCall } from "../../parts/lobby/PartyCall.jsx";
import { useHomeLobby } from "../../parts/lobby/use_home_lobby.js";
import { waitingNumber } from "../../parts/lobby/waiting_number.js";
import { whyKeptOut } from "../../parts/table/offers.js";
import { isOver } from "../../parts/table/views.js";
import { Link } from "../../ui/Link.jsx";
import { Toast } from "../../ui/Toast.jsx";
import { tableTitle } from "../../ui/text/names.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useArrival } from "./arrival/use_arrival.js";
import { useSeatKeeping } from "./arrival/use_seat_keeping.js";
import { Watching } from "./arrival/Watching.jsx";
import { Match } from "./match/Match.jsx";
import { useMissedClock } from "./match/use_missed_clock.js";
import { Unplayed } from "./results/Unplayed.jsx";
import { useLobbyHelp } from "./use_lobby_help.js";
import { useUnlisted } from "./waiting/use_unlisted.js";
import { WaitingRoom } from "./waiting/WaitingRoom.jsx";
import "./OpenTable.css";

/** For someone who is kept out, and for a device on which others play on. */
const KEPT_OUT = /** @type {const} */ ({
  removed: { you: "removed.you", guest: "removed.guest" },
  banned: { you: "door.banned", guest: "banned.guest" },
});

/** @param {{visit: Visit}} props */
export function OpenTable({ visit }) {
  const { table, view, status, locals, you } = visit;
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const homeLobby = useHomeLobby(table.lobby, table.code);
  useLobbyHelp(homeLobby);
  const arriving = useArrival(visit, setRefusal);
  useSeatKeeping(visit, setRefusal);
  const unlisted = useUnlisted(visit);
  const [clockMoved, forgetClock] = useMissedClock(visit);
  const [cameEarly] = useState(table.phase === "waiting");
  const removed =
    locals.map((player) => whyKeptOut(visit, player)).find(Boolean) ??
    (homeLobby.keptOut === "banned" ? "banned" : null);
  const isSeated = localSeats(visit).length > 0;
  const isLockedOut = homeLobby.keptOut === "locked" && !isSeated && !removed;
  const tooLate = cameEarly && !belongsAt(visit) && !removed && visit.leavers.size === 0;

  const worthReturning = belongsAt(visit) && table.phase !== "finished";
  useLayoutEffect(() => {
    if (worthReturning) rememberTable(table.code, locals);
    else forgetTable(table.code);
  }, [worthReturning, locals.join()]);

  // Whoever was reading further down must not miss the start.
  const isWaiting = view.table.phase === "waiting";
  useLayoutEffect(() => void scrollTo(0, 0), [isWaiting]);

  /** @type {Visit} */
  const showingRefusals = {
    ...visit,
    async send(command, as) {
      if (clockMoved) forgetClock();
      const answer = await visit.send(command, as);
      setRefusal(answer);
      return answer;
    },
  };

  const title = tableTitle(table);
  const tab = isToMove(table, you) ? t("app.your_turn", { title }) : title;
  if (arriving) {
    return (
      <Page title={title}>
        <p class="card narrow" role="status">
          {t(status === "reconnecting" ? "link.reconnecting" : "link.connecting")}
        </p>
      </Page>
    );
  }
  return (
    <Page title={title} tab={tab} rules={table.rules}>
      {removed && (
        <p class="notice removed" role="alert">
          {t(KEPT_OUT[removed][isSeated ? "guest" : "you"])} <Link to="">{t("missing.home")}</Link>
        </p>
      )}
      {isLockedOut && (
        <p class="notice removed" role="alert">
          {t("door.waiting", { number: waitingNumber(locals[0]) })}
        </p>
      )}
      {!isSeated && !isWaiting && !isOver(view) && (
        <Watching table={table} isKnown={Boolean(removed) || isHosting(visit)} />
      )}
      {isWaiting ? (
        <WaitingRoom visit={showingRefusals} homeLobby={homeLobby} unlisted={unlisted} />
      ) : table.stopped && table.salt === null ? (
        <Unplayed />
      ) : (
        <Match
          visit={showingRefusals}
          homeLobby={homeLobby}
          unlisted={unlisted}
          tooLate={tooLate}
        />
      )}
      {homeLobby.name && !isLockedOut && (
        <p class="way-back">
          <BackToLobby homeLobby={homeLobby} />
        </p>
      )}
      <PartyCall
        homeLobby={homeLobby}
        here={table.code}
        isBusy={isSeated && !isWaiting && !isOver(view)}
      />
      {status === "reconnecting" ? (
        <Toast text={t("link.reconnecting")} />
      ) : clockMoved ? (
        <Toast text={t("turn.clock_moved")} onDismiss={forgetClock} />
      ) : (
        refusal && <Toast text={refusalText(refusal, "name")} onDismiss={() => setRefusal(null)} />
      )}
    </Page>
  );
}
