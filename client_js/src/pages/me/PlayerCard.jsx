/** @import { Belongings } from "./belongings.js" */
import { Die } from "../../parts/box/Die.jsx";
import { number, t } from "../../ui/text/translate.js";
import { countsOf } from "./belongings.js";
import "./PlayerCard.css";

const FIGURES = /** @type {const} */ (["seats", "lobbies", "matches", "streak"]);

/**
 * Who someone is, and how much is theirs.
 * @param {{caption: string, belongings: Belongings, streak?: number}} props
 */
export function PlayerCard({ caption, belongings, streak }) {
  const counts = { ...countsOf(belongings), streak };
  return (
    <div class="player-card">
      <p>
        <small>{caption}</small>
        <bdi>{belongings.name ?? t("me.nameless")}</bdi>
      </p>
      <Die face={5} />
      <ul>
        {FIGURES.map((figure) => {
          const count = counts[figure];
          return count === undefined ? null : (
            <li key={figure}>
              <b>{number(count)}</b> {t(`me.count.${figure}`, { count })}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
