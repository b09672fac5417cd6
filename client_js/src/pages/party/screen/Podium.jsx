/** @import { Party } from "../../../parts/party/use_party.js" */

import { SeatName } from "../../../parts/party/PartyName.jsx";
import { Place } from "../../../parts/party/Place.jsx";
import { decimal, t, toldApart } from "../../../ui/text/translate.js";
import { earlyEndText, tieBreakText } from "../results_text.js";
import { bestGrid } from "./Crowd.jsx";
import { FallingConfetti } from "./FallingConfetti.jsx";
import { Avatar, NameList } from "./NameList.jsx";
import "./Podium.css";

const STEPS = [1, 2, 3];
const RUNNERS_UP = 4;
/** So many winners stand side by side. More are drawn in rows. */
const MOST_ABREAST = 4;
const MOST_ON_A_LOWER_STEP = 6;
/** In the screen's ems: the room that those rows have, and what one winner needs at full size. */
const WINNERS = { area: [58, 15.5], cell: [11.5, 1.7] };

/** @param {{place: number, onSteps: Party["players"]}} props */
function Step({ place, onSteps }) {
  const players = onSteps.filter((player) => player.place === place);
  const count = players.length;
  if (count === 0) return null;
  // Thinking times that broke a tie, with enough digits to tell every step's apart.
  const times = onSteps.flatMap(({ tie_break_ms: ms }) =>
    typeof ms === "number" ? ms / 1000 : [],
  );
  const seconds = toldApart(times, decimal)[times.indexOf(Number(players[0].tie_break_ms) / 1000)];
  const isCrowded = place === 1 && count > MOST_ABREAST;
  const grid = bestGrid(count, WINNERS);
  return (
    <li data-place={place} data-alone={count === 1} data-few={count <= MOST_ABREAST} style={grid}>
      <NameList players={players} most={place === 1 ? count : MOST_ON_A_LOWER_STEP} />
      <p>
        <b>{isCrowded ? t("screen.winners", { count }) : <Place place={place} />}</b>
        {t("screen.points", { count: players[0].total })}
        {seconds && ` · ${t("screen.seconds", { seconds })}`}
      </p>
    </li>
  );
}

/**
 * Those who tie share a step, and the steps that they pass over are left out.
 * @param {{party: Party}} props
 */
export function Podium({ party }) {
  if (!party.winners?.length) return <h2 class="podium-none">{earlyEndText(party)}</h2>;
  const ranked = [...party.players].sort((a, b) => a.place - b.place);
  const onSteps = ranked.filter(({ place }) => STEPS.includes(place));
  const rest = ranked.slice(onSteps.length);
  const shown = rest.slice(0, RUNNERS_UP);
  // How many more share the place of the last runner-up who is shown.
  const level = rest.slice(RUNNERS_UP).filter(({ place }) => place === shown.at(-1)?.place).length;
  const note = `${earlyEndText(party)} ${tieBreakText(party.top)}`.trim();
  return (
    <section class="podium" aria-label={t("screen.podium")}>
      <FallingConfetti />
      <ol class="podium-steps">
        {STEPS.map((place) => (
          <Step key={place} place={place} onSteps={onSteps} />
        ))}
      </ol>
      <ol class="podium-rest">
        {shown.map((player) => (
          <li key={player.player}>
            <Avatar player={player} />
            <SeatName player={player} />
            <small>
              {t("host.place", { place: player.place })} ·{" "}
              {t("screen.points", { count: player.total })}
            </small>
          </li>
        ))}
        {level > 0 && <li class="podium-level">{t("screen.more", { count: level })}</li>}
      </ol>
      {note && <p class="podium-note">{note}</p>}
    </section>
  );
}
