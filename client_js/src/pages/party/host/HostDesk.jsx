/** @import { ScreenVisit } from "../WithOverview.jsx" */
/** @import { Overview } from "../overview.js" */

import { spacedCode } from "../../../client/codes.js";
import { Clock } from "../../../parts/box/Clock.jsx";
import { Page } from "../../../parts/frame/Page.jsx";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { Link } from "../../../ui/Link.jsx";
import { roundText } from "../../../ui/text/house_rules.js";
import { rich, richList, t } from "../../../ui/text/translate.js";
import { takesNewcomers } from "../overview.js";
import { HostPanel } from "./HostPanel.jsx";
import { Steering } from "./Steering.jsx";
import "./HostDesk.css";

const MOST_NAMED = 3;

/**
 * A host's phone. Nothing above the main buttons changes its height while the party plays.
 * @param {ScreenVisit} visit
 */
export function HostDesk(visit) {
  const { party, you, now } = visit;
  const plays = party.players.some(({ player }) => player === you);
  return (
    <Page title={party.title} rules={party.rules}>
      <div class="host-desk stack">
        <section class="card" aria-label={t("host.heading")}>
          <div class="host-state">
            <div>
              <h2>{heading(party)}</h2>
              <p class="soft">{detail(party)}</p>
            </div>
            {party.deadline !== null && (
              <Clock deadline={party.deadline} seconds={party.turn_seconds} now={now} />
            )}
          </div>
          <div class="host-steering">
            <Steering {...visit} />
          </div>
          <div class="button-row">
            {(plays || takesNewcomers({ ...party, locked: false })) && (
              <Link to={`p/${party.code}`} class="button quiet">
                {t(plays ? "host.own_box" : "host.play")}
              </Link>
            )}
            <Link to={`p/${party.code}/screen`} class="button quiet">
              {t("host.screen")}
            </Link>
          </div>
        </section>
        {takesNewcomers(party) && <Invite path={`p/${party.code}`} title={party.title} />}
        <HostPanel {...visit} />
      </div>
    </Page>
  );
}

/** @param {Overview} party */
function heading({ phase, paused, rules, round, code }) {
  if (phase === "waiting") return t("host.code", { code: spacedCode(code) });
  if (phase === "finished") return t("show.over");
  return paused ? t("show.paused") : roundText(rules, round);
}

/** @param {Overview} party */
function detail({ phase, players, waited, still_in, size }) {
  const away = players.filter((player) => player.away).length;
  if (phase === "finished") return t("host.again.about");
  if (phase === "waiting") return away ? t("host.expected", { count: away }) : t("host.waiting");
  if (!still_in) return t("show.round_done");
  if (!waited) return t("show.still_in", { count: still_in, size });
  if (waited > MOST_NAMED) return t("show.choosing", { count: waited });
  const slowest = players.filter(({ isChoosing }) => isChoosing);
  return rich("host.waiting_for", {
    names: richList(slowest.map(({ player, name }) => <bdi key={player}>{name}</bdi>)),
  });
}
