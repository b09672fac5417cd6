/** @import { PartyPlayer } from "../../client/protocol.js" */
/** @import { PartyVisit } from "../../parts/party/use_party.js" */
import { useLayoutEffect } from "preact/hooks";
import { startingTiles } from "../../client/game/rules.js";
import { hasPlayedTurn } from "../../client/storage/preferences.js";
import { HelperPicker } from "../../parts/box/helper/HelperPicker.jsx";
import { Controls, moveControls } from "../../parts/box/picking/Controls.jsx";
import { Prompt } from "../../parts/box/picking/Prompt.jsx";
import { Shortcuts } from "../../parts/box/picking/Shortcuts.jsx";
import { QuickSwitch } from "../../parts/box/quick/QuickSwitch.jsx";
import { OwnBox } from "../../parts/party/OwnBox.jsx";
import { PlayLayout } from "../../parts/party/PlayLayout.jsx";
import { rulesOf } from "../../parts/party/rules.js";
import { usePartyMove } from "../../parts/party/use_party_move.js";
import { Link } from "../../ui/Link.jsx";
import { whyItEnded } from "../../ui/text/explanations.js";
import { dateText, numberList, t } from "../../ui/text/translate.js";
import { Lids } from "./Lids.jsx";
import { scoresSoFar } from "./scores.js";
import { useLingering } from "./use_lingering.js";
import { Week } from "./Week.jsx";
import "./DailyPlay.css";

/** @param {{visit: PartyVisit, me: PartyPlayer, date: string, today: string}} props */
export function DailyPlay({ visit, me, date, today }) {
  const rules = rulesOf(visit.outline);
  const { move, chosen } = usePartyMove(visit);
  const ended = useLingering(visit.view);
  const view = ended ?? visit.view;
  const shown = view.me ?? me;
  const { round } = view.party;
  const { dice, open, score } = shown;
  const isLast = round === rules.rounds;
  // The end of the first box may have passed while this page was away.
  useLayoutEffect(() => void (round > 1 && hasPlayedTurn.set(true)), [round]);

  function controls() {
    if (ended)
      return [{ ...moveControls(move)[0], label: t(isLast ? "move.roll" : "daily.next_box") }];
    // The buttons keep their places while a step's `turn` is on its way.
    if (!move.turn && dice) return [{ label: t("move.close") }, { label: t("move.undo") }];
    return moveControls(move);
  }

  function narration() {
    const roll = dice ? `${t("box.dice", { dice: numberList(dice) })}. ` : "";
    if (!dice || score === null) return roll + t("box.open", { tiles: numberList(open) });
    const why = whyItEnded(rules, { seat: 0, round, open, dice, score });
    return `${roll}${why} ${t("ended.score", { score })}`;
  }

  function news() {
    if (ended) return t(shown.status === "shut" ? "turn.you_shut" : "daily.stays_open");
    return view.party.step === 1 ? t("daily.promise") : undefined;
  }

  return (
    <PlayLayout
      top={
        <>
          <div class="daily-round">
            <h2 aria-live="polite">{t("daily.box_of", { round, rounds: rules.rounds })}</h2>
            <p class="soft">{dateText(date, { weekday: "long", day: "numeric", month: "long" })}</p>
          </div>
          <Lids count={rules.rounds} scores={scoresSoFar(shown, round)} round={round} />
        </>
      }
      box={<OwnBox visit={{ ...visit, view }} me={shown} move={move} chosen={chosen} />}
      acts={
        <>
          <Prompt rules={rules} move={move} news={news()} />
          <Controls move={move} controls={controls()} />
          <p class="spoken" aria-live="polite">
            {narration()}
          </p>
        </>
      }
    >
      {date !== today && (
        <Link to="daily" class="button">
          {t("daily.play_today")}
        </Link>
      )}
      <QuickSwitch />
      <div class="aids">
        <HelperPicker />
      </div>
      <div class="card">
        <p>{t("daily.picked")}</p>
        <Week date={date} today={today} />
      </div>
      <Shortcuts tiles={startingTiles(rules)} coach={false} />
    </PlayLayout>
  );
}
