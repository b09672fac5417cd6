/** @import { DayBoard, MonthRow, Ranked } from "../../client/protocol.js" */
/** @import { OpenLobby } from "./LobbyFrame.jsx" */

import { api } from "../../client/api.js";
import { today } from "../../client/dates.js";
import { usePeople } from "../../client/storage/people.js";
import { isOwn, wantsName } from "../../parts/lobby/use_lobby.js";
import { PlacesTable } from "../../parts/party/PlacesTable.jsx";
import { getReady } from "../../parts/person/admission.js";
import { LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { NameForm } from "../../ui/NameForm.jsx";
import { isolated, shownName } from "../../ui/text/names.js";
import { dateText, t } from "../../ui/text/translate.js";
import { checkClock, useEachMinute, useLasting } from "../../ui/timers.js";
import { LazyFold, More } from "./More.jsx";

/** The server shares one answer for three seconds, so a sooner request could miss a change. */
const SHARED_FOR_MS = 3500;
const MINUTE_MS = 60_000;

/** Each answer reads all of a lobby's people, and a whole school may have the page open. */
const aMinuteOrTwo = () => MINUTE_MS * (1 + Math.random());

/**
 * The board for the reader's own date. No go tells the lobby of itself, so this follows
 * only changes such as a ban or a new name, and does that slowly for all but the owners.
 * @param {OpenLobby} lobby
 * @param {string} ownName The reader's.
 */
function useDailyBoard(lobby, ownName) {
  useEachMinute();
  const date = today();
  // Someone who comes straight from their go, or has just given a name, may first get an answer
  // from before that, so the board is loaded once more.
  const stage = useLasting(`${lobby.name} ${ownName}`, SHARED_FOR_MS);

  async function loadToday() {
    const reply = await api("GET /api/lobbies/{name}/daily", {
      name: lobby.name,
      query: { today: date },
    });
    // The date may have been refused because this device's clock is wrong.
    if (reply.refusal?.code === "bad_message") await checkClock();
    return reply;
  }

  return usePolled(`${date} ${stage}`, loadToday, {
    version: lobby.revision,
    delay: () => (isOwn(lobby) ? SHARED_FOR_MS : aMinuteOrTwo()),
    pause: aMinuteOrTwo,
  });
}

/** @type {(day: DayBoard, you: string | null) => boolean} */
const hasPlayed = ({ players }, you) => players.some(({ player }) => player === you);

/**
 * It has totals, and no way to a go's moves.
 * @param {{players: Ranked[], you: string | null}} props
 */
function DayTable({ players, you }) {
  if (players.length === 0) return <p class="soft">{t("board.nobody")}</p>;
  return (
    <PlacesTable
      rows={players}
      you={you}
      saysYou
      figures={[
        [t("sheet.shuts"), (row) => row.shuts],
        [t("sheet.total"), (row) => row.total],
      ]}
    />
  );
}

/** @param {DayBoard} day */
function summaryOf({ date, players }) {
  const day = dateText(date, { weekday: "long", day: "numeric", month: "short" });
  const best = players.filter(({ place }) => place === 1);
  if (best.length === 0) return day;
  const who =
    best.length > 1 ? t("wall.shared", { count: best.length }) : isolated(shownName(best[0].name));
  return (
    <>
      {day} · <Emoji of="🏆" label={t("lobby.winner")} /> {who}
    </>
  );
}

/** @param {{day: DayBoard, you: string | null}} props */
const EarlierDay = ({ day, you }) => (
  <LazyFold heading={summaryOf(day)}>
    <DayTable players={day.players} you={you} />
    {!hasPlayed(day, you) && <LinkButton to={`daily/${day.date}`} label={t("board.catch_up")} />}
  </LazyFold>
);

/** @param {{date: string, rows: MonthRow[], you: string | null}} props */
const Month = ({ date, rows, you }) => (
  <Card heading={t("board.month", { month: dateText(date, { month: "long" }) })}>
    <PlacesTable
      rows={rows}
      you={you}
      saysYou
      figures={[
        [t("board.days"), (row) => row.played],
        [t("lobby.points"), (row) => row.points],
      ]}
    />
    <small class="soft">{t("board.month.about")}</small>
  </Card>
);

/** @param {{lobby: OpenLobby}} props */
export function DailyBoardPage({ lobby }) {
  const { you } = lobby;
  const { current: person } = usePeople();
  const board = useDailyBoard(lobby, person.name);
  if (!board) return <p class="card soft">{t("connection.loading")}</p>;
  const [latest, ...earlier] = board.days;
  return (
    <>
      <Card heading={t("board.today")} class="board">
        {hasPlayed(latest, you) ? (
          <LinkButton to="daily" emoji="📅" label={t("board.own")} />
        ) : (
          <LinkButton to="daily" emoji="📅" label={t("board.play")} look="primary large" />
        )}
        <DayTable players={latest.players} you={you} />
        <small class="soft">{t("board.about")}</small>
      </Card>
      {wantsName(lobby) && !person.name && (
        <div class="card">
          <NameForm
            label={t("board.name")}
            action={t("app.ok")}
            onName={(typed) => getReady(person, typed)}
          />
        </div>
      )}
      {board.month.length > 0 && <Month date={latest.date} rows={board.month} you={you} />}
      <More>
        {earlier.map((day) => (
          <EarlierDay key={day.date} day={day} you={you} />
        ))}
      </More>
    </>
  );
}
