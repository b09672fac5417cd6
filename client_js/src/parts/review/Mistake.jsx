/** @import { Aim, CostlyChoice, Rules } from "../../client/protocol.js" */
import { useEffect, useRef } from "preact/hooks";
import { startingTiles } from "../../client/game/rules.js";
import { Link } from "../../ui/Link.jsx";
import { choiceText } from "../../ui/text/explanations.js";
import { decimal, numberList, percent, rich, t } from "../../ui/text/translate.js";
import { SmallBox } from "../box/SmallBox.jsx";
import "./Mistake.css";

/**
 * Where the reader is in a review. It is kept with the browser's history entry, so Back finds it.
 * @returns {{seat?: number, left?: {seq: number, top: number}}} Whose review is shown, the mistake
 *   whose link was followed, and how far down the screen that was.
 */
export const placeInReview = () => history.state?.review ?? {};

/** @param {ReturnType<typeof placeInReview>} change */
export function keepPlace(change) {
  history.replaceState({ ...history.state, review: { ...placeInReview(), ...change } }, "");
}

/** @param {{rules: Rules, replay?: string, aim: Aim, mistake: CostlyChoice}} props */
export function Mistake({ rules, replay, aim, mistake }) {
  const { seq, round, open, dice, chosen, best, cost } = mistake;
  const worth = aim === "score" ? decimal(cost) : percent(cost);
  const row = useRef(/** @type {HTMLLIElement | null} */ (null));
  const top = () => row.current?.getBoundingClientRect().top ?? 0;
  // The review arrives too late for the browser to restore the scroll position itself.
  useEffect(() => {
    const { left } = placeInReview();
    if (left?.seq !== seq) return;
    scrollBy(0, top() - left.top);
    row.current?.querySelector("a")?.focus({ preventScroll: true });
    keepPlace({ left: undefined });
  }, []);
  return (
    <li class="mistake" ref={row}>
      <SmallBox
        tiles={startingTiles(rules)}
        open={open}
        picked={dice ? [best].flat() : []}
        dice={dice}
      />
      <p>
        <span class="spoken">
          {t("box.open", { tiles: numberList(open) })}{" "}
          {dice && `${t("box.dice", { dice: numberList(dice) })}. `}
        </span>
        {rich("review.better", { chosen: choiceText(chosen), best: <b>{choiceText(best)}</b> })}{" "}
        <small class="soft">{t(`review.worth.${aim}`, { worth })}</small>{" "}
        {replay && (
          <span onClickCapture={() => keepPlace({ left: { seq, top: top() } })}>
            <Link to={`${replay}?at=${seq}`}>{t("review.see", { round })}</Link>
          </span>
        )}
      </p>
    </li>
  );
}
