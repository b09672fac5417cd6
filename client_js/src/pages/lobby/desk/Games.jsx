/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { Link } from "../../../ui/Link.jsx";
import { seatName, tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { OwnerButton } from "../OwnerButton.jsx";
import { Row, Rows } from "../rows.jsx";

/** @param {{lobby: HostedLobby}} props */
export function Games({ lobby: { tables, parties } }) {
  const games = [
    ...parties.map((row) => ({
      ...row,
      to: `p/${row.code}/screen`,
      who: t("parties.size", { count: row.size }),
    })),
    ...(tables ?? []).map((row) => ({
      ...row,
      title: tableTitle(row),
      to: `t/${row.code}`,
      who: row.seats.filter(Boolean).map(seatName).join(", "),
    })),
  ];
  return (
    <Rows heading={t("club.games")}>
      {games.map(({ code, title, phase, to, who }) => (
        <Row key={code} title={title} note={t(`own.${phase}`) + (who && ` · \u2068${who}\u2069`)}>
          <Link to={to} class="button quiet">
            {t("lobby.watch")}
          </Link>
          <OwnerButton does="end" code={code} />
        </Row>
      ))}
    </Rows>
  );
}
