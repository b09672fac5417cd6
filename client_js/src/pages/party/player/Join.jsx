/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { Who } from "./PlayerPage.jsx" */
/** @import { Seating } from "./use_seat.js" */

import { isLooker } from "../../../client/storage/people.js";
import { YourSeat } from "../../../parts/invite/link.jsx";
import { Status } from "../../../parts/party/Status.jsx";
import { NotYouButton } from "../../../parts/person/NotYouButton.jsx";
import { OwnNameForm } from "../../../parts/person/OwnNameForm.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";
import { Leaders } from "./Leaders.jsx";
import { OtherPlayers } from "./OtherPlayers.jsx";

/** Each has a picture, and what to do about it. */
const BARRIERS = /** @type {const} */ ({
  removed: ["🚪", "party.until_let_back"],
  banned: ["🚪", "party.can_watch"],
  locked: ["🔒", "party.ask_host"],
  lobby_locked: ["🔒", "party.tell_number"],
  last_round: ["🏁", "party.can_watch"],
});

/**
 * For someone without a seat: the way in or why there is none, and the party to watch.
 * @param {{visit: PartyVisit, who: Who, seating: Seating}} props
 */
export function Join({ visit, who, seating }) {
  const { party } = visit;
  const { barrier, needsName, problem } = seating;
  const { person, isShared, ask } = who;
  return (
    <div class="stack narrow">
      <div class="board stack">
        {barrier ? (
          <Status
            emoji={BARRIERS[barrier][0]}
            heading={t(`party.barred.${barrier}`)}
            detail={t(BARRIERS[barrier][1], { number: seating.number })}
          />
        ) : needsName ? (
          <>
            <Status emoji="👋" heading={t("who.heading")} />
            <OwnNameForm emoji="🎲" action={t("join.submit")} onName={seating.sitAs} />
          </>
        ) : seating.hasLeft || seating.isPartner || problem ? (
          <>
            <Problem text={problem} />
            <Button
              emoji="🎲"
              label={t("join.submit")}
              look="primary large"
              onClick={seating.sit}
            />
          </>
        ) : (
          <p role="status">{t("connection.loading")}</p>
        )}
        {(isShared || !(isLooker(person) || visit.kept_out)) && <NotYouButton onClick={ask} />}
      </div>
      {party.phase === "playing" && <OtherPlayers party={party} />}
      <Leaders visit={visit} />
      <LinkButton
        emoji="👀"
        to={`p/${party.code}/screen`}
        label={t("party.big_screen")}
        look="quiet"
      />
      {!visit.kept_out && <YourSeat path={`p/${party.code}`} isInvited />}
    </div>
  );
}
