/** @import { Overview } from "../overview.js" */
import { number, t } from "../../text/translate.js";
import { byPlace } from "../overview.js";
import { NameList } from "./NameList.jsx";
import { Shower } from "./Shower.jsx";
import { Token } from "./Token.jsx";
import "./Podium.css";

const STEPS = [1, 2, 3];
const RUNNERS_UP = 4;

/**
 * Those who tie share a step, and the steps that they pass over are left out.
 * @param {{party: Overview}} props
 */
export function Podium({ party }) {
  const ranked = byPlace(party).filter(({ scores }) => scores.length);
  if (!ranked.length) return <h2 class="podium-none">{t("show.no_winner")}</h2>;
  return (
    <section class="podium" aria-label={t("show.podium")}>
      <Shower />
      <ol class="podium-steps">
        {STEPS.map((place) => {
          const players = ranked.filter((player) => player.place === place);
          return (
            players.length > 0 && (
              <li
                key={place}
                data-place={place}
                data-alone={players.length === 1}
                data-few={players.length <= 4}
              >
                <NameList players={players} most={place === 1 ? 6 : 3} />
                <p>
                  <b>{number(place)}</b>
                  {t("show.points", { count: players[0].total })}
                </p>
              </li>
            )
          );
        })}
      </ol>
      <ol class="podium-rest">
        {ranked
          .filter(({ place }) => place > STEPS.length)
          .slice(0, RUNNERS_UP)
          .map((player) => (
            <li key={player.player}>
              <b>{number(player.place)}</b>
              <Token player={player} />
              <bdi>{player.name}</bdi>
            </li>
          ))}
      </ol>
    </section>
  );
}
