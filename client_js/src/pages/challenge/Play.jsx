/** @import { ComponentChildren } from "preact" */
/** @import { BoxVisit } from "../../parts/party/OwnBox.jsx" */
/** @import { Field } from "./Race.jsx" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasPlayedTurn } from "../../client/storage/preferences.js";
import { moveControls } from "../../parts/box/picking/Controls.jsx";
import { OwnBox, usePartyMove } from "../../parts/party/OwnBox.jsx";
import { isFresh } from "../../ui/stray_taps.js";
import { whyItEnded } from "../../ui/text/explanations.js";
import { numberList, t } from "../../ui/text/translate.js";
import { Race } from "./Race.jsx";
import { scoresSoFar, Tally } from "./Scores.jsx";
import { isBegun } from "./use_go.js";
import "./Play.css";

/**
 * The go as it was when the last box ended, for as long as the next box waits for its first roll.
 * The server moves on within seconds, and a child may need longer to see what happened.
 * @param {BoxVisit} go
 */
function useEndedBox(go) {
  const ended = useRef(/** @type {BoxVisit | null} */ (null));
  const { step, stage } = go.party;
  if (go.me.status !== "in") ended.current = go;
  else if (stage !== "roll" || step !== (ended.current?.party.step ?? 0) + 1) ended.current = null;
  return ended.current;
}

/**
 * @typedef {object} PlayProps
 * @property {BoxVisit} visit
 * @property {string} note A line under the heading.
 * @property {Field} field Those who had finished when the page was opened.
 * @property {string} [promise] Said before the first roll.
 * @property {{heading: string, details: (roll: () => void) => ComponentChildren}} [welcome] Takes
 *   the place of the scores and the race before the first roll.
 * @property {boolean} [speaksHelp]
 * @property {ComponentChildren} [folded] What is not the game, a tap away.
 * @property {ComponentChildren} [children]
 */

/** @param {PlayProps} props */
export function Play({ visit, note, field, promise, speaksHelp, children, ...props }) {
  const move = usePartyMove(visit);
  const ended = useEndedBox(visit);
  const shown = ended ?? visit;
  const { rules, round } = shown.party;
  const { dice, open, score, status } = shown.me;
  const scores = scoresSoFar(shown.me, round);
  const isUntouched = !isBegun(visit.party);
  const welcome = isUntouched ? props.welcome : undefined;
  // Past the first box they have played a turn, even if this page never showed its end.
  useLayoutEffect(() => void (round > 1 && hasPlayedTurn.set(true)), [round]);

  function controls() {
    if (!ended) return dice ? undefined : moveControls(move);
    const [main, ...others] = moveControls(move);
    if (others.length) return [main, ...others];
    return [{ ...main, label: t(round === rules.rounds ? "move.roll" : "daily.next_box") }];
  }

  function narration() {
    const roll = dice ? `${t("box.dice", { dice: numberList(dice) })}. ` : "";
    if (!dice || score === null) return roll + t("box.open", { tiles: numberList(open) });
    const why = whyItEnded(rules, { seat: 0, round, open, dice, score });
    return `${roll}${why} ${t("ended.score", { score })}`;
  }

  function news() {
    if (ended) return t(status === "shut" ? "turn.you_shut" : "daily.stays_open");
    return isUntouched ? promise : undefined;
  }

  /** @param {MouseEvent} event As on the front page, a tap anywhere on a new box rolls. */
  function rollAtTap({ target }) {
    const tapped = /** @type {Element} */ (target);
    const isOnBox = tapped.closest(".box") && !tapped.closest(".speech-button");
    // A box that has just appeared may have caught a tap that was meant for the page before.
    const isStray = isFresh(tapped.closest(".party-play")?.querySelector(".primary") ?? null);
    if (isUntouched && isOnBox && !isStray) move.roll(2);
  }

  const tally = <Tally rules={rules} scores={scores} round={round} />;
  const race = <Race field={field} party={visit.party} shown={shown} />;
  // The room is left from the start, so that no button moves when someone finishes meanwhile.
  const mayBeRaced = field.size > 0 || Boolean(props.welcome);
  return (
    // biome-ignore lint/a11y: The Roll button does the same for a keyboard and a screen reader.
    <div class={mayBeRaced ? "with-race" : undefined} onClick={rollAtTap}>
      <OwnBox
        visit={shown}
        move={move}
        news={news()}
        controls={controls()}
        speaksHelp={speaksHelp}
        folded={props.folded}
        beside={welcome ? welcome.details(() => move.roll(2)) : race}
        top={
          <>
            <div class="go-round">
              <h2 aria-live="polite">
                {welcome?.heading ?? t("daily.box_of", { round, rounds: rules.rounds })}
              </h2>
              <p class="soft">{note}</p>
            </div>
            {!welcome && tally}
          </>
        }
      >
        <p class="spoken" aria-live="polite">
          {narration()}
        </p>
        {children}
      </OwnBox>
    </div>
  );
}
