/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { PartyVisit, SeatedVisit } from "../../../parts/party/use_party.js" */
/** @import { Who } from "./PlayerPage.jsx" */
/** @import { Seating } from "./use_seat.js" */

import { useState } from "preact/hooks";
import { sum } from "../../../client/game/moves.js";
import { lobbyPath } from "../../../client/links.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { checkPartyDice } from "../../../parts/dice_check/check_party.js";
import { DiceCheck } from "../../../parts/dice_check/DiceCheck.jsx";
import { BackToLobby } from "../../../parts/lobby/home_lobby.jsx";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { MEDALS } from "../../../parts/party/Place.jsx";
import { Status } from "../../../parts/party/Status.jsx";
import { NotYouButton } from "../../../parts/person/NotYouButton.jsx";
import { SeatReview } from "../../../parts/review/SeatReview.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { Awaited, useApi } from "../../../ui/loading.jsx";
import { t } from "../../../ui/text/translate.js";
import { earlyEndText } from "../results_text.js";
import { Leaders } from "./Leaders.jsx";
import "./Result.css";

/**
 * @typedef {{visit: PartyVisit, who: Who, seating: Seating, homeLobby: HomeLobby,
 *   isChildrens: boolean, rollsSeen: Map<number, number[]>}} ResultProps
 */

/** @param {SeatedVisit} visit */
function highlightOf({ me: { shuts, scores, total }, missed_scores: missed }) {
  if (shuts > 0) return t("result.alone_shuts", { count: shuts });
  // A round that they missed has somebody else's score.
  if (scores.length === 1 || missed?.length) return t("result.alone_total", { total });
  return t("party.highlight.round", { score: Math.min(...scores) });
}

/**
 * The end of a party on one screen. The leaders, the review and the dice check are a tap away.
 * @param {ResultProps} props
 */
export function Result({ visit, who, seating, homeLobby, isChildrens, rollsSeen }) {
  const { party, kept_out, level } = visit;
  const [opened, open] = useState(/** @type {"leaders" | "review" | null} */ (null));
  // A party that was stopped, or ended in its first round, has no places.
  const hasPlaces = Boolean(party.winners?.length);
  const me = hasPlaces ? visit.me : null;
  const whyNoPlace = kept_out ? t(`party.barred.${kept_out}`) : visit.me ? earlyEndText(party) : "";
  const shared = level > 0 ? t("party.shared", { count: level }) : "";
  const place = me ? t("party.place_of", { place: me.place, size: party.size }) : "";
  const winsAlone = me?.place === 1 && !shared && party.size > 1;
  const reviewHeading = t(me ? "review.heading" : "dice_check.heading");
  return (
    <div class="stack narrow party-result">
      <div class="board stack">
        {me ? (
          <>
            <PartyName
              player={me.partner ? me : { ...me, picture: me.picture ?? who.person.picture }}
            />
            <Status
              emoji={MEDALS[me.place - 1] ?? "👏"}
              heading={winsAlone ? t("party.you_win") : place}
              detail={`${winsAlone ? `${place}.` : shared} ${earlyEndText(party)}`.trim()}
            />
            <p class="party-highlight">{highlightOf({ ...visit, me })}</p>
            {me.place === 1 && <Confetti />}
          </>
        ) : (
          <Status emoji="🏁" heading={t("party.over")} detail={whyNoPlace} />
        )}
        <NextThing
          visit={visit}
          homeLobby={homeLobby}
          moveOn={seating.moveOn}
          waits={isChildrens && seating.follows}
        />
      </div>
      {!me && <Leaders visit={visit} />}
      <div class="button-row">
        {me && (
          <Button
            emoji="🏆"
            label={t("party.leaders")}
            look="quiet"
            onClick={() => open("leaders")}
          />
        )}
        {hasPlaces && !isChildrens && (
          <Button emoji="🔍" label={reviewHeading} look="quiet" onClick={() => open("review")} />
        )}
        {(me || who.isShared) && <NotYouButton onClick={who.ask} />}
      </div>
      {opened === "leaders" && (
        <Dialog heading={t("party.leaders")} onClose={() => open(null)}>
          <Leaders visit={visit} />
        </Dialog>
      )}
      {opened === "review" && (
        <Dialog heading={reviewHeading} onClose={() => open(null)}>
          {me && <PartyReview visit={visit} />}
          <PartyDiceCheck visit={visit} rollsSeen={me ? rollsSeen : new Map()} />
        </Dialog>
      )}
    </div>
  );
}

/**
 * Another party if there can be one, and else the lobby or the daily box. A child who `waits` is
 * given nothing to press, since "Again" takes along only those who are still here.
 * @param {{visit: PartyVisit, homeLobby: HomeLobby, moveOn: (code: string) => void,
 *   waits: boolean}} props
 */
function NextThing({ visit: { party, hosting, command }, homeLobby, moveOn, waits }) {
  const { next } = party;
  const { name, settings, keptOut } = homeLobby;
  const look = "primary large";

  function beforeLeaving() {
    if (next) {
      return <Button emoji="🔁" label={t("party.next")} look={look} onClick={() => moveOn(next)} />;
    }
    if (hosting) {
      const again = () => command({ type: "rematch" });
      return <Button emoji="🔁" label={t("host.again")} look={look} data-weighty onClick={again} />;
    }
    return (
      <p class="party-stay">
        <Emoji of="⏳" />
        {t("party.stay")}
      </p>
    );
  }

  if (next || hosting || waits) {
    return (
      <>
        {beforeLeaving()}
        {keptOut !== "locked" && <BackToLobby homeLobby={homeLobby} />}
      </>
    );
  }
  if (!name || homeLobby.closed || keptOut) {
    return <LinkButton to="daily" emoji="📅" label={t("party.daily")} look={look} />;
  }
  const label = t("lobby.back", { name: settings?.title ?? name });
  return <LinkButton to={lobbyPath(name)} emoji="🏠" label={label} look={look} />;
}

/** @param {{visit: PartyVisit}} props */
function PartyReview({ visit: { party, seat, missed_scores: missed = [] } }) {
  const review = useApi("GET /api/parties/{code}/review", { code: party.code }, { retries: true });
  if (!review.answer) return <Awaited {...review} />;
  const { aim, seats } = review.answer;
  const own = seats[seat ?? 0];
  return (
    <>
      {missed.length > 0 && (
        <p class="soft">{t("party.late.review", { count: missed.length, points: sum(missed) })}</p>
      )}
      {own?.turns[0] && <SeatReview rules={party.rules} aim={aim} seat={own} />}
    </>
  );
}

/** @param {{visit: PartyVisit, rollsSeen: Map<number, number[]>}} props */
function PartyDiceCheck({ visit: { party, seat }, rollsSeen }) {
  // The check shows the seed and the salt, which the socket doesn't send.
  const whole = useApi("GET /api/parties/{code}", { code: party.code }, { retries: true });
  if (!whole.answer) return <Awaited {...whole} />;
  return (
    <DiceCheck
      room={whole.answer.party}
      history="GET /api/parties/{code}/history"
      check={(updates, witness) => checkPartyDice(updates, witness, seat ?? undefined)}
      rollsSeen={rollsSeen}
    />
  );
}
