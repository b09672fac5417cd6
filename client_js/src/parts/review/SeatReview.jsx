/** @import { Aim, CostlyChoice, ReviewedSeat, Rules } from "../../client/protocol.js" */
import { useEffect, useRef } from "preact/hooks";
import { startingTiles } from "../../client/game/rules.js";
import { Link } from "../../ui/Link.jsx";
import { choiceText, positionText } from "../../ui/text/explanations.js";
import { decimal, percent, rich, t, toPlaces } from "../../ui/text/translate.js";
import { BoxPicture } from "../box/BoxPicture.jsx";
import { Figures, Plot } from "./charts.jsx";
import "./SeatReview.css";

/** @param {number[]} values */
function runningTotal(values) {
  let total = 0;
  return [0, ...values].map((value) => (total += value));
}

/**
 * `replay` is the path of a page that shows each mistake as it happened.
 * @param {{rules: Rules, replay?: string, aim: Aim, seat: ReviewedSeat}} props
 */
export function SeatReview({ rules, replay, aim, seat }) {
  const { choices, accuracy_percent, played_for, balance, turns, mistakes } = seat;
  const wasAided = turns.some((turn) => !turn.unaided);
  const digits = toPlaces(balance.decimals);
  /** @param {number} value */
  const signed = (value) => decimal(value, { ...digits, signDisplay: "exceptZero" });
  /** @param {"luck" | "skill" | "stand_in"} part */
  const figure = (part) => ({
    name: t(`review.${part}`),
    value: signed(balance[part]),
    note: t(part === "skill" && played_for ? "review.skill.none" : `review.${part}.${aim}`),
  });
  /** @param {"luck" | "skill" | "stand_in"} part */
  const line = (part) => ({
    name: t(`review.${part}`),
    values: runningTotal(turns.map((turn) => turn[part])),
  });
  const accuracy = {
    name: t("review.accuracy"),
    value: accuracy_percent === null ? "–" : percent(accuracy_percent / 100, toPlaces(0)),
    note: choices
      ? t("review.best_of", { best: seat.best_choices, count: choices })
      : t(played_for ? "review.played_for" : "review.no_choices"),
  };
  const inAll = {
    name: t("review.in_all"),
    value: signed(balance.gain),
    note: t(`review.in_all.${aim}`, { result: balance.result, par: decimal(balance.par, digits) }),
  };
  const parts = [figure("luck"), figure("skill"), ...(wasAided ? [figure("stand_in")] : [])];
  return (
    <>
      <Figures figures={[accuracy, ...parts, inAll]} />
      <div class="seat-review">
        {turns.length > 0 && (
          <Plot
            label={t("review.plot")}
            lines={[line("skill"), line("luck"), ...(wasAided ? [line("stand_in")] : [])]}
            level={0}
            levelName={t("review.par")}
            steps={[t("review.start"), t("turn.round", { round: turns[turns.length - 1].round })]}
            format={(value) => decimal(value, { signDisplay: "exceptZero" })}
          />
        )}
        {mistakes.length > 0 ? (
          <div>
            <h3>{t("review.costliest")}</h3>
            <ol class="mistakes">
              {mistakes.map((each) => (
                <Mistake key={each.seq} rules={rules} replay={replay} aim={aim} mistake={each} />
              ))}
            </ol>
          </div>
        ) : (
          choices > 0 && (
            <p class="notice">{t(wasAided ? "review.partly_own" : "review.perfect")}</p>
          )
        )}
      </div>
    </>
  );
}

/**
 * Where the reader is in a review. It is kept with the browser's history entry, so Back finds it.
 * @returns {{isOpen?: boolean, seat?: number, left?: {seq: number, top: number}}} Whether it is
 *   open, whose is shown, the mistake whose link was followed, and how far down the screen that was.
 */
export const placeInReview = () => history.state?.review ?? {};

/** @param {ReturnType<typeof placeInReview>} change */
export function keepPlace(change) {
  history.replaceState({ ...history.state, review: { ...placeInReview(), ...change } }, "");
}

/** @param {{rules: Rules, replay?: string, aim: Aim, mistake: CostlyChoice}} props */
function Mistake({ rules, replay, aim, mistake }) {
  const { seq, round, open, dice, chosen, best, cost } = mistake;
  const worth = aim === "score" ? decimal(cost) : percent(cost);
  const picked = dice ? [best].flat() : [];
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
      <BoxPicture tiles={startingTiles(rules)} open={open} picked={picked} dice={dice} />
      <p>
        <span class="spoken">{positionText(mistake)}</span>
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
