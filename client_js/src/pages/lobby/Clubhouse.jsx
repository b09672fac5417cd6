/** @import { ComponentChildren } from "preact" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */

import { lobbyPath, withCode } from "../../client/links.js";
import { Page } from "../../parts/frame/Page.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { Link } from "../../ui/Link.jsx";
import { rulesSummary } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import "./Clubhouse.css";

/**
 * On a phone, a line would end in "1" and the next begin with "round".
 * @param {string} summary
 */
const unbroken = (summary) => summary.replace(/(\d) (?!·)/g, "$1\u00a0");

/**
 * What a lobby's pages share: the sign over its door, and the ways between them.
 * @param {{lobby: Lobby & {name: string}, view: string, children: ComponentChildren}} props
 */
export function Clubhouse({ lobby, view, children }) {
  const { name, settings } = lobby;
  const title = settings?.title ?? name;
  const ways = [
    ["", t("lobby.heading")],
    ...(settings ? [["league", t("club.league")]] : []),
    ["wall", t("lobby.wall")],
    ...(isOwn(lobby) ? [["host", t("club.desk")]] : []),
  ];
  return (
    <Page tab={title}>
      <div class="clubhouse stack">
        <div class="club-sign">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {settings?.about && <p dir="auto">{settings.about}</p>}
          {settings && (
            <small>
              {settings.locked && <mark>{t("club.locked")}</mark>}{" "}
              {t(settings.public ? "club.public" : "club.private")} ·{" "}
              {unbroken(rulesSummary(settings))}
            </small>
          )}
          <nav>
            {ways.map(([to, label]) =>
              to === view ? (
                <b key={to} aria-current="page">
                  {label}
                </b>
              ) : (
                <Link
                  key={to}
                  to={withCode(lobbyPath(name, to), to === "wall" ? lobby.code : null)}
                >
                  {label}
                </Link>
              ),
            )}
          </nav>
        </div>
        {view && lobby.lost && (
          <p class="notice" role="status">
            {t("lobby.lost")}
          </p>
        )}
        <div class="club-rooms">{children}</div>
      </div>
    </Page>
  );
}
