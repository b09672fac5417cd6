/** @import { Party } from "../../../parts/party/use_party.js" */

import { SeatName } from "../../../parts/party/PartyName.jsx";
import { Place } from "../../../parts/party/Place.jsx";
import { number, t } from "../../../ui/text/translate.js";
import { tieBreakText } from "../results_text.js";
import { Avatar, NameList } from "./NameList.jsx";
import "./Leaders.css";

/**
 * Between rounds: the first five, and who did best in the round, who may be anyone.
 * @param {{party: Party}} props
 */
export function Leaders({ party }) {
  const played = party.players.filter(({ score }) => score !== null);
  const best = Math.min(...played.map(({ score }) => Number(score)));
  const bestPlayers = played.filter(({ score }) => score === best);
  const { leaders, level } = party.top;
  const shown = leaders.flatMap((leader) =>
    party.players.filter(({ seat }) => seat === leader.seat),
  );
  return (
    <div class="screen-leaders">
      <section>
        <h2>{t(party.paused ? "party.paused" : "screen.leaders")}</h2>
        <ol>
          {shown.map((player, row) => (
            <li key={player.player} data-place={player.place} style={{ "--row": row }}>
              <span>
                <Place place={player.place} />
              </span>
              <Avatar player={player} />
              <SeatName player={player} />
              <small>+{number(player.scores[party.round - 1] ?? 0)}</small>
              <b>{number(player.total)}</b>
            </li>
          ))}
        </ol>
        <p>
          {level > 0 &&
            `${t("party.level", { count: level, place: leaders[leaders.length - 1].place })} `}
          {tieBreakText(party.top) || t("screen.lowest_wins")}
        </p>
      </section>
      {bestPlayers.length > 0 && (
        <section class="screen-panel">
          <h2>{best === 0 ? t("screen.shut") : t("screen.best", { score: best })}</h2>
          <NameList players={bestPlayers} most={6} />
        </section>
      )}
    </div>
  );
}
