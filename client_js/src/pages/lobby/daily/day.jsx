// One day of a lobby's daily board. It has totals, and no way to a go's moves.
/** @import { ComponentChildren } from "preact" */
/** @import { DayBoard, Ranked } from "../../../client/protocol.js" */
/** @import { OpenLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { PlacesTable } from "../../../parts/party/PlacesTable.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import { useDailyBoard } from "./use_daily_board.js";

const LEADERS_SHOWN = 3;

/** @type {(day: DayBoard, you: string | null) => boolean} */
export const hasPlayed = ({ players }, you) => players.some(({ player }) => player === you);

/** @param {{players: Ranked[], you: string | null, most?: number}} props */
export function DayTable({ players, ...whom }) {
  if (players.length === 0) return <p class="soft">{t("board.nobody")}</p>;
  return (
    <PlacesTable
      rows={players}
      {...whom}
      saysYou
      figures={[
        [t("sheet.shuts"), (row) => row.shuts],
        [t("sheet.total"), (row) => row.total],
      ]}
    />
  );
}

/**
 * @param {{heading: string, day?: DayBoard, you: string | null, most?: number,
 *   children?: ComponentChildren}} props
 */
export const Today = ({ heading, day, you, most, children }) => (
  <Card heading={heading}>
    {day && <DayTable players={day.players} you={you} most={most} />}
    {day && hasPlayed(day, you) ? (
      <LinkButton to="daily" label={t("board.own")} />
    ) : (
      <Link to="daily" class="picture-button">
        <Emoji of="📅" />
        {t("board.play")}
      </Link>
    )}
    {children}
  </Card>
);

/** @param {{lobby: OpenLobby}} props */
export function DailyBoardCard({ lobby }) {
  const { name, you } = lobby;
  const day = useDailyBoard(lobby, (date) =>
    api("GET /api/lobbies/{name}/daily/{date}", { name, date }),
  );
  return (
    <Today heading={t("front.daily")} day={day} you={you} most={LEADERS_SHOWN}>
      <LinkButton to={lobbyPath(name, "daily")} label={t("board.whole")} look="quiet" />
    </Today>
  );
}
