/** @import { ComponentChildren } from "preact" */
/** @import { PartyPlayer } from "../../client/protocol.js" */
import { useLayoutEffect } from "preact/hooks";
import { Confetti } from "../../parts/box/Confetti.jsx";
import { Whose } from "../../parts/person/Whose.jsx";
import { Button } from "../../ui/Button.jsx";
import { FocusedHeading } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { t } from "../../ui/text/translate.js";
import { Scores } from "./Scores.jsx";
import "./Hero.css";

/** @typedef {Pick<PartyPlayer, "scores" | "shuts" | "total">} FinishedGo */

/** @param {FinishedGo} go */
function verdict({ scores, shuts }) {
  if (shuts < scores.length) return t(shuts ? "daily.shut" : "daily.none_shut", { count: shuts });
  return shuts === 3 ? t("daily.all_shut") : t("results.all_shut", { count: shuts });
}

/**
 * The felt that heads a day's or a challenge's results. Its `heading` is by default about the `go`.
 * With a `picture`, the scores come after the heading. `fact` is one more item for its list, and
 * its children are what to do next.
 * @param {{about: (string | false | undefined)[], go?: FinishedGo, heading?: ComponentChildren,
 *   picture?: string,
 *   standing?: {place: number, size: number} | null, fact?: ComponentChildren, isNews?: boolean,
 *   onHandOver?: () => void, children: ComponentChildren}} props
 */
export function Hero({ about, go, heading, standing, fact, isNews, onHandOver, ...props }) {
  const { picture = go ? undefined : "🏆", children } = props;
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const rivalled = standing && standing.size > 1 ? standing : null;
  const isTriumph = go && (go.shuts === go.scores.length || rivalled?.place === 1);
  const scores = go && <Scores count={go.scores.length} scores={go.scores} />;
  return (
    <div class="go-hero board">
      <Whose />
      <p>{about.filter(Boolean).join(" · ")}</p>
      {picture ? (
        <span class="hero-picture">
          <Emoji of={picture} />
        </span>
      ) : (
        scores
      )}
      <FocusedHeading text={heading ?? (go && verdict(go))} />
      {picture && scores}
      {go && (
        <ul>
          <li>{t("daily.total", { total: go.total })}</li>
          {rivalled && (
            <li>{t("party.place_of", { place: rivalled.place, size: rivalled.size })}</li>
          )}
          {fact}
        </ul>
      )}
      {children}
      {onHandOver && <Button label={t("daily.hand_over")} emoji="👥" onClick={onHandOver} />}
      {isNews && isTriumph && <Confetti />}
    </div>
  );
}
