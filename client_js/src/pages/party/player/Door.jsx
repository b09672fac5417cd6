/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { People } from "./use_people.js" */
/** @import { Seating } from "./use_seat.js" */

import { storedName } from "../../../client/storage/identity.js";
import { isSharedDevice } from "../../../client/storage/party_people.js";
import { YourSeat } from "../../../parts/invite/YourSeat.jsx";
import { waitingNumber } from "../../../parts/lobby/waiting_number.js";
import { Sign } from "../../../parts/party/Sign.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { Link } from "../../../ui/Link.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import { Leaders } from "./Leaders.jsx";
import { RoomNews } from "./RoomNews.jsx";

/** Each has a picture, and what to do about it. */
const BARRIERS = /** @type {const} */ ({
  removed: ["🚪", "party.until_let_back"],
  banned: ["🚪", "party.can_watch"],
  locked: ["🔒", "party.ask_host"],
  lobby_locked: ["🔒", "party.tell_number"],
  last_round: ["🏁", "party.can_watch"],
});

/** @param {Refusal | null} refusal */
function whyRefused(refusal) {
  if (refusal?.code === "table_full") return t("party.full");
  // The party's view tells of its own barriers, and is right again once one has gone.
  if (!refusal || refusal.reason === "removed" || refusal.code === "wrong_phase") return "";
  return refusalText(refusal, "name");
}

/**
 * For someone without a seat: the way in or why there is none, and the party to watch.
 * @param {{visit: PartyVisit, people: People, seating: Seating}} props
 */
export function Door({ visit, people, seating: { barred, knocker, needsName, refusal, sit } }) {
  const { person, others, ask } = people;

  /** @param {string} name */
  async function join(name) {
    const answer = await sit(name);
    if (!answer && !person.secret) storedName.write(name);
    return whyRefused(answer);
  }

  return (
    <div class="stack narrow">
      <div class="card">
        {barred ? (
          <Sign emoji={BARRIERS[barred][0]} heading={t(`party.barred.${barred}`)}>
            {t(BARRIERS[barred][1], { number: waitingNumber(knocker ?? "") })}
          </Sign>
        ) : needsName ? (
          <>
            <Sign emoji="👋" heading={t("party.who")} />
            <NameForm
              label={t("sit.name")}
              action={t("join.submit")}
              initial={isSharedDevice() ? "" : storedName.read()}
              onName={join}
            />
          </>
        ) : person.left || refusal ? (
          <>
            <Problem text={whyRefused(refusal)} />
            <Button label={t("join.submit")} look="primary large" onClick={() => sit()} />
          </>
        ) : (
          <p role="status">{t("link.loading")}</p>
        )}
        {(others.length > 0 || (person.name && !barred)) && (
          <Button label={t("party.not_you")} look="quiet" onClick={ask} />
        )}
      </div>
      {visit.view.party.phase === "playing" && <RoomNews visit={visit} />}
      <Leaders visit={visit} />
      <Link to={`p/${visit.outline.code}/screen`} class="button quiet">
        {t("party.big_screen")}
      </Link>
      {!visit.view.kept_out && <YourSeat path={`p/${visit.outline.code}`} isInvited />}
    </div>
  );
}
