/** @import { SeatedVisit } from "../../../parts/party/use_party.js" */
/** @import { PartyMove } from "../../../parts/party/OwnBox.jsx" */
/** @import { SeatedProps } from "./PlayerPage.jsx" */

import { Clock } from "../../../parts/box/Clock.jsx";
import { OwnBox, usePartyMove } from "../../../parts/party/OwnBox.jsx";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { MEDALS } from "../../../parts/party/Place.jsx";
import { Split } from "../../../parts/party/Split.jsx";
import { Status } from "../../../parts/party/Status.jsx";
import { NotYouButton } from "../../../parts/person/NotYouButton.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { whyItEnded } from "../../../ui/text/explanations.js";
import { roundText } from "../../../ui/text/house_rules.js";
import { t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/timers.js";
import { Leaders } from "./Leaders.jsx";
import { OtherPlayers } from "./OtherPlayers.jsx";
import { WhoseGo } from "./pairs.jsx";
import "./Playing.css";

/** Long enough that the quickest player can't skip everyone else by tapping on. */
const GO_ON_AFTER_MS = 8000;

const STATUSES = /** @type {const} */ ({
  paused: ["✋", "party.paused"],
  away: ["💤", "party.away"],
  round_over: ["⏳", "party.round_over"],
  late: ["👀", "party.late"],
  shut: ["🎉", "turn.you_shut"],
  out: ["🛑", "party.out"],
  stuck: ["🛑", "party.stuck"],
  asked: ["👇", "turn.yours"],
  done: ["✅", "party.done"],
  ready: ["🎲", "party.ready"],
});

/** @type {(visit: SeatedVisit, move: PartyMove) => keyof typeof STATUSES} */
function statusOf({ party, me, own }, move) {
  if (party.paused) return "paused";
  if (me.away) return "away";
  if (party.stage === "round_over" && me.status === "out") return "round_over";
  if (me.status !== "in") return me.status;
  if (move.turn) return "asked";
  if (move.chosen) return "done";
  // With no tiles that fit, they are out only when the step ends.
  return own?.turn.dice ? "stuck" : "ready";
}

/**
 * The button with which a player can move the party on while the host is away, if there is one.
 * @param {SeatedVisit} visit
 * @param {PartyMove} move
 */
function useHostlessControl({ party, command }, move) {
  const isHeldUp = useLasting(party.stillChoosing > 0 && `${party.step}`, GO_ON_AFTER_MS);
  if (!party.host_away) return null;
  if (party.paused) return { label: t("party.resume"), press: () => command({ type: "resume" }) };
  if (!isHeldUp || move.turn) return null;
  return { label: t("party.go_on"), press: () => command({ type: "go_on", step: party.step }) };
}

/** @param {SeatedProps} props */
export function Playing({ visit, who, seating, speaksHelp, isChildrens }) {
  const { party, me } = visit;
  const { rules, round, size, deadline, stillChoosing } = party;
  const move = usePartyMove(visit);
  const hostless = useHostlessControl(visit, move);
  const status = statusOf(visit, move);
  const [emoji, heading] = STATUSES[status];
  const chooser = me.status === "in" && !me.away ? visit.chooser : undefined;
  const said = status === "asked" && chooser ? t("pair.go", { name: chooser.name }) : t(heading);
  const wayOn = me.away ? { label: t("players.back"), press: seating.sit } : hostless;
  const urgent = wayOn && { ...wayOn, emoji: "🎲" };
  const isWatching = me.status !== "in" && !urgent;
  const showsLeaders = isWatching && party.stage === "round_over";
  // Until a round has ended, everyone is level.
  const hasPlace = me.scores.length > 0;
  const choosing = stillChoosing ? ` · ${t("party.choosing", { count: stillChoosing })}` : "";

  function news() {
    if (me.away) return t("prompt.away");
    if (hostless) return t("party.host_away");
    if (party.paused) return t("party.paused.why");
    if (status === "stuck" && me.dice) {
      return whyItEnded(rules, { ...me, seat: 0, round, dice: me.dice, score: 0 });
    }
    return visit.wasMadeForYou && move.picked.length === 0 ? t("party.missed") : undefined;
  }

  function controls() {
    if (urgent) return [urgent];
    if (isWatching) return [];
    // Where a child looks for something to press, they find the picture for waiting.
    return move.turn ? undefined : [{ label: t("party.wait"), emoji: "⏳" }];
  }

  return (
    <OwnBox
      visit={visit}
      move={move}
      betweenRolls={!isChildrens && <Split split={party.split} />}
      news={news()}
      speaksHelp={speaksHelp}
      controls={controls()}
      watched={
        showsLeaders ? <Leaders visit={visit} /> : isWatching && <OtherPlayers party={party} />
      }
      aid={<NotYouButton label={me.partner ? t("pair.change") : undefined} onClick={who.ask} />}
      top={
        <>
          <p class="own-standing">
            {me.partner ? (
              <WhoseGo seat={me} chooser={chooser?.player} />
            ) : (
              <PartyName player={me} />
            )}
            <b>
              {hasPlace && me.place <= MEDALS.length && <Emoji of={MEDALS[me.place - 1]} />}{" "}
              {hasPlace
                ? t("party.place_of", { place: me.place, size })
                : t("parties.size", { count: size + (party.pairs ?? 0) })}
            </b>
          </p>
          <Status emoji={emoji} heading={said} detail={roundText(rules, round) + choosing} />
          {deadline && <Clock deadline={deadline} seconds={party.turn_seconds} now={visit.now} />}
        </>
      }
    >
      {!showsLeaders && <Leaders visit={visit} />}
    </OwnBox>
  );
}
