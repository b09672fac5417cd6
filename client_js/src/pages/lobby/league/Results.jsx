/** @import { ComponentChildren } from "preact" */
/** @import { RecentResult } from "../../../client/protocol.js" */

import { Card } from "../../../ui/Card.jsx";
import { Link } from "../../../ui/Link.jsx";
import { PODIUM } from "../../../ui/navigation.js";
import { otherWinners, tableTitle } from "../../../ui/text/names.js";
import { dateAndTime, number, t } from "../../../ui/text/translate.js";
import "./Results.css";

const Trophy = () => (
  <span role="img" aria-label={t("club.winner")}>
    🏆{" "}
  </span>
);

/** @param {{results: RecentResult[], more?: (result: RecentResult) => ComponentChildren}} props */
export function Results({ results, more }) {
  if (results.length === 0) return null;
  return (
    <Card heading={t("club.results")}>
      <ul>
        {results.map((result) => {
          const { code, kind, title, ended_at, kept_until, size, players, winners } = result;
          const others = otherWinners(result);
          const allWinners = winners + others.length;
          return (
            <li key={code} class="club-row">
              <div class="league-result">
                <b>
                  <bdi>{tableTitle({ quick: false, title })}</bdi>
                </b>
                <ol>
                  {others.map((name, index) => (
                    <li key={index}>
                      <Trophy />
                      {name}
                    </li>
                  ))}
                  {players.map(({ player, name, points, won }) => (
                    <li key={player}>
                      {won && <Trophy />}
                      <bdi translate={false}>{name}</bdi>{" "}
                      <small class="soft">+{number(points)}</small>
                    </li>
                  ))}
                </ol>
                {winners > players.length && <span>{t("wall.shared", { count: allWinners })}</span>}
                <small class="soft">
                  {dateAndTime(ended_at)} · <span>{t("parties.size", { count: size })}</span>
                </small>
              </div>
              {kept_until > Date.now() && (
                <Link
                  to={kind === "party" ? `p/${code}/screen${PODIUM}` : `t/${code}/replay`}
                  class="button quiet"
                >
                  {t(kind === "party" ? "club.podium" : "club.replay")}
                </Link>
              )}
              {more?.(result)}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
