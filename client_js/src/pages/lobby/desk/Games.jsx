/** @import { Act, HostedLobby } from "../use_owner_requests.js" */

import { Card } from "../../../ui/Card.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Link } from "../../../ui/Link.jsx";
import { seatName, tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";

/** @param {{lobby: HostedLobby, act: Act}} props */
export function Games({ lobby: { tables, parties }, act }) {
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
  if (games.length === 0) return null;
  return (
    <Card heading={t("club.games")}>
      <ul>
        {games.map(({ code, title, phase, to, who }) => (
          <li key={code} class="club-row">
            <div>
              <b>
                <bdi>{title}</bdi>
              </b>
              <small class="soft">
                {t(`own.${phase}`)}{" "}
                {who && (
                  <>
                    · <bdi>{who}</bdi>
                  </>
                )}
              </small>
            </div>
            <Link to={to} class="button quiet">
              {t("lobby.watch")}
            </Link>
            <ConfirmButton
              action={t("club.end")}
              warning={t("club.end.sure")}
              onYes={() => act("DELETE", `/games/${code}`)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
