/** @import { Overview } from "../overview.js" */
import { firstFew, tieBreakText } from "../../../parts/party/ties.js";
import { number, t } from "../../../ui/text/translate.js";
import { byPlace } from "../overview.js";
import { NameList } from "./NameList.jsx";
import { Token } from "./Token.jsx";
import "./Leaders.css";

const ROWS = 5;

/**
 * Between rounds: the first five, and who did best in the round, who may be anyone.
 * @param {{party: Overview}} props
 */
export function Leaders({ party }) {
  const played = party.players.filter(({ score }) => score !== null);
  const best = Math.min(...played.map(({ score }) => Number(score)));
  const stars = played.filter(({ score }) => score === best);
  const { shown, level } = firstFew(byPlace(party), ROWS);
  return (
    <div class="show-leaders">
      <section>
        <h2>{t(party.paused ? "show.paused" : "show.leaders")}</h2>
        <ol>
          {shown.map((player, row) => (
            <li key={player.player} data-place={player.place} style={{ "--row": row }}>
              <b>{number(player.place)}</b>
              <Token player={player} />
              <bdi>{player.name}</bdi>
              <small>+{number(player.scores[party.round - 1] ?? 0)}</small>
              <b>{number(player.total)}</b>
            </li>
          ))}
        </ol>
        <p>
          {level > 0 && `${t("party.level", { count: level, place: shown[ROWS - 1].place })} `}
          {tieBreakText(shown, party.players) || t("show.lowest_wins")}
        </p>
      </section>
      {stars.length > 0 && (
        <section class="show-panel">
          <h2>{best === 0 ? t("show.shut") : t("show.best", { score: best })}</h2>
          <NameList players={stars} most={6} />
        </section>
      )}
    </div>
  );
}
