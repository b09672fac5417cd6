/** @import { Overview } from "../overview.js" */
import { firstFew, tieBreakText } from "../../party/ties.js";
import { number, t } from "../../text/translate.js";
import { byPlace } from "../overview.js";
import { crowdLayout } from "./crowd_layout.js";
import { NameList } from "./NameList.jsx";
import { Shower } from "./Shower.jsx";
import { Token } from "./Token.jsx";
import "./Podium.css";

const STEPS = [1, 2, 3];
const RUNNERS_UP = 4;
/** So many winners stand side by side, each with a crown. More are drawn in rows. */
const MOST_CROWNED = 4;
const MOST_ON_A_LOWER_STEP = 6;

/** @param {{place: number, players: Overview["players"]}} props */
function Step({ place, players }) {
  const count = players.length;
  const isThrong = place === 1 && count > MOST_CROWNED;
  const { columns, scale } = crowdLayout(count, "podium");
  return (
    <li
      data-place={place}
      data-alone={count === 1}
      data-few={count <= MOST_CROWNED}
      style={{ "--columns": columns, "--scale": scale }}
    >
      <NameList players={players} most={place === 1 ? count : MOST_ON_A_LOWER_STEP} />
      <p>
        <b>{isThrong ? t("show.winners", { count }) : number(place)}</b>
        {t("show.points", { count: players[0].total })}
      </p>
    </li>
  );
}

/**
 * Those who tie share a step, and the steps that they pass over are left out.
 * @param {{party: Overview}} props
 */
export function Podium({ party }) {
  const ranked = byPlace(party).filter(({ scores }) => scores.length);
  if (!ranked.length) return <h2 class="podium-none">{t("show.no_winner")}</h2>;
  const onSteps = ranked.filter(({ place }) => STEPS.includes(place));
  const { shown, level } = firstFew(ranked.slice(onSteps.length), RUNNERS_UP);
  const tieBreak = tieBreakText(onSteps, ranked);
  return (
    <section class="podium" aria-label={t("show.podium")}>
      <Shower />
      <ol class="podium-steps">
        {STEPS.map((place) => {
          const players = onSteps.filter((player) => player.place === place);
          return players.length > 0 && <Step key={place} place={place} players={players} />;
        })}
      </ol>
      <ol class="podium-rest">
        {shown.map((player) => (
          <li key={player.player}>
            <b>{number(player.place)}</b>
            <Token player={player} />
            <bdi>{player.name}</bdi>
          </li>
        ))}
        {level > 0 && <li class="podium-level">{t("show.more", { count: level })}</li>}
      </ol>
      {tieBreak && <p class="podium-note">{tieBreak}</p>}
    </section>
  );
}
