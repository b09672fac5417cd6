/** @import { Overview } from "../overview.js" */
import { endingText, roundsEnded } from "../../../parts/party/ending.js";
import { firstFew, tieBreakText } from "../../../parts/party/ties.js";
import { toldApart } from "../../../ui/text/precision.js";
import { decimal, number, t } from "../../../ui/text/translate.js";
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

/**
 * `seconds` is their thinking time, if that broke a tie.
 * @param {{place: number, players: Overview["players"], seconds?: string}} props
 */
function Step({ place, players, seconds }) {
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
        {seconds && ` · ${t("show.seconds", { seconds })}`}
      </p>
    </li>
  );
}

/**
 * Those who tie share a step, and the steps that they pass over are left out.
 * @param {{party: Overview}} props
 */
export function Podium({ party }) {
  const { hasPlaces, players, rules } = party;
  const ending = endingText({ hasPlaces, ended: roundsEnded(players), planned: rules.rounds });
  if (!hasPlaces) return <h2 class="podium-none">{ending}</h2>;
  const ranked = byPlace(party);
  const onSteps = ranked.filter(({ place }) => STEPS.includes(place));
  const { shown, level } = firstFew(ranked.slice(onSteps.length), RUNNERS_UP);
  const note = `${ending} ${tieBreakText(onSteps, ranked)}`.trim();
  const timed = onSteps.filter(({ tie_break_ms }) => typeof tie_break_ms === "number");
  const seconds = toldApart(
    timed.map(({ tie_break_ms }) => Number(tie_break_ms) / 1000),
    decimal,
  );
  return (
    <section class="podium" aria-label={t("show.podium")}>
      <Shower />
      <ol class="podium-steps">
        {STEPS.map((place) => {
          const placed = onSteps.filter((player) => player.place === place);
          const time = seconds[timed.indexOf(placed[0])];
          return (
            placed.length > 0 && <Step key={place} place={place} players={placed} seconds={time} />
          );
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
      {note && <p class="podium-note">{note}</p>}
    </section>
  );
}
