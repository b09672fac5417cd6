/** @import { PartyPlayer } from "../../../client/protocol.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { Seating } from "./use_seat.js" */

import { startingTiles } from "../../../client/game/rules.js";
import { Clock } from "../../../parts/box/Clock.jsx";
import { HelperPicker } from "../../../parts/box/helper/HelperPicker.jsx";
import { Controls, moveControls } from "../../../parts/box/picking/Controls.jsx";
import { Prompt } from "../../../parts/box/picking/Prompt.jsx";
import { Shortcuts } from "../../../parts/box/picking/Shortcuts.jsx";
import { QuickSwitch } from "../../../parts/box/quick/QuickSwitch.jsx";
import { OwnBox } from "../../../parts/party/OwnBox.jsx";
import { PlayLayout } from "../../../parts/party/PlayLayout.jsx";
import { rulesOf } from "../../../parts/party/rules.js";
import { Sign } from "../../../parts/party/Sign.jsx";
import { usePartyMove } from "../../../parts/party/use_party_move.js";
import { Button } from "../../../ui/Button.jsx";
import { whyItEnded } from "../../../ui/text/explanations.js";
import { roundText } from "../../../ui/text/house_rules.js";
import { t } from "../../../ui/text/translate.js";
import { Leaders } from "./Leaders.jsx";
import { RoomNews } from "./RoomNews.jsx";
import { Split } from "./Split.jsx";
import { Standing } from "./Standing.jsx";
import { useWayOn } from "./use_way_on.js";

const SIGNS = /** @type {const} */ ({
  paused: ["✋", "party.paused"],
  away: ["💤", "party.away"],
  round_over: ["🏁", "party.round_over"],
  late: ["⏳", "party.late"],
  shut: ["🎉", "turn.you_shut"],
  out: ["🛑", "party.out"],
  stuck: ["🛑", "party.stuck"],
  asked: ["👇", "turn.yours"],
  done: ["✅", "party.done"],
  ready: ["🎲", "party.ready"],
});

/**
 * @param {PartyVisit["view"]["party"]} party
 * @param {PartyPlayer} me
 * @param {ReturnType<typeof usePartyMove>} step
 * @returns {keyof typeof SIGNS}
 */
function situation(party, me, { move, chosen, isStuck }) {
  if (party.paused) return "paused";
  if (me.away) return "away";
  if (party.stage === "round_over" && me.status === "out") return "round_over";
  if (me.status !== "in") return me.status;
  if (isStuck) return "stuck";
  if (move.turn) return "asked";
  return chosen ? "done" : "ready";
}

/** @param {{visit: PartyVisit, me: PartyPlayer, seating: Seating, onNotYou: () => void}} props */
export function Playing({ visit, me, seating, onNotYou }) {
  const { outline, view, choosing } = visit;
  const { party } = view;
  const rules = rulesOf(outline);
  const step = usePartyMove(visit);
  const { move } = step;
  const wayOn = useWayOn(visit, Boolean(move.turn));
  const now = situation(party, me, step);
  const [emoji, heading] = SIGNS[now];
  const urgent = me.away ? { label: t("players.back"), press: () => seating.sit() } : wayOn;
  const isWatching = me.status !== "in" && !urgent;
  const showsLeaders = isWatching && party.stage === "round_over";

  function news() {
    if (me.away) return t("prompt.away");
    if (wayOn) return t("party.host_away");
    if (party.paused) return t("party.paused.why");
    if (step.isStuck && me.dice) {
      return whyItEnded(rules, { ...me, seat: 0, round: party.round, dice: me.dice, score: 0 });
    }
    if (step.wasMissed) return t("party.missed");
    return step.chosen ? t("party.wait") : undefined;
  }

  function controls() {
    if (urgent) return [urgent];
    if (isWatching) return [];
    return move.turn ? moveControls(move) : [{ label: t("move.close") }, { label: t("move.undo") }];
  }

  return (
    <PlayLayout
      top={
        <>
          <Standing me={me} size={party.size} />
          <Sign emoji={emoji} heading={t(heading)}>
            {roundText(rules, party.round)}
            {choosing?.count ? ` · ${t("party.choosing", { count: choosing.count })}` : ""}
          </Sign>
          {party.deadline && (
            <Clock deadline={party.deadline} seconds={outline.turn_seconds} now={visit.now} />
          )}
        </>
      }
      box={
        <OwnBox visit={visit} me={me} move={move} chosen={step.chosen}>
          <Split split={party.split} />
        </OwnBox>
      }
      acts={
        <>
          {showsLeaders && <Leaders visit={visit} />}
          {isWatching && !showsLeaders && <RoomNews visit={visit} />}
          {!isWatching && <Prompt rules={rules} move={move} news={news()} />}
          <Controls move={move} controls={controls()} />
        </>
      }
    >
      <div class="aids">
        <HelperPicker />
        <Button label={t("party.not_you")} look="quiet" onClick={onNotYou} />
      </div>
      <QuickSwitch />
      {!showsLeaders && <Leaders visit={visit} />}
      <Shortcuts tiles={startingTiles(rules)} coach={false} />
    </PlayLayout>
  );
}
