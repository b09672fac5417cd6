/** @import { Refusal } from "../protocol.js" */
/** @import { PartyVisit } from "../party/use_party.js" */
/** @import { HomeLobby } from "../joining/use_home_lobby.js" */
/** @import { People } from "./use_people.js" */
/** @import { Seating } from "./use_seat.js" */
import { YourSeat } from "../invite/YourSeat.jsx";
import { Sign } from "../party/Sign.jsx";
import { storedName } from "../storage/identity.js";
import { isSharedDevice } from "../storage/party_people.js";
import { keptOutText } from "../text/kept_out.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import { NameForm } from "../ui/NameForm.jsx";
import { Problem } from "../ui/Problem.jsx";
import { Leaders } from "./Leaders.jsx";
import { RoomNews } from "./RoomNews.jsx";

const BARRIERS = { removed: "🚪", locked: "🔒", last_round: "🏁" };

/**
 * @param {Refusal | null} refusal
 * @param {HomeLobby} homeLobby
 */
function whyRefused(refusal, { settings }) {
  if (refusal?.code === "not_allowed" && settings) return keptOutText(settings);
  if (refusal?.code === "table_full") return t("party.full");
  // The party's view tells of the other barriers, and is right again once one has gone.
  if (!refusal || refusal.code === "not_allowed" || refusal.code === "wrong_phase") return "";
  return refusalText(refusal, "name");
}

/**
 * For someone without a seat: the way in or why there is none, and the party to watch.
 * @param {{visit: PartyVisit, homeLobby: HomeLobby, people: People, seating: Seating}} props
 */
export function Door({ visit, homeLobby, people, seating: { barred, needsName, refusal, sit } }) {
  const { person, others, ask } = people;

  /** @param {string} name */
  async function join(name) {
    const answer = await sit(name);
    if (!answer && !person.secret) storedName.write(name);
    return whyRefused(answer, homeLobby);
  }

  return (
    <div class="stack narrow">
      <div class="card">
        {barred ? (
          <Sign emoji={BARRIERS[barred]} heading={t(`party.barred.${barred}`)}>
            {t(barred === "locked" ? "party.ask_host" : "party.can_watch")}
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
            <Problem text={whyRefused(refusal, homeLobby)} />
            <button type="button" class="button primary large" onClick={() => sit()}>
              {t("join.submit")}
            </button>
          </>
        ) : (
          <p role="status">{t("link.loading")}</p>
        )}
        {(others.length > 0 || (person.name && !barred)) && (
          <button type="button" class="button quiet" onClick={ask}>
            {t("party.not_you")}
          </button>
        )}
      </div>
      {visit.view.party.phase === "playing" && <RoomNews visit={visit} />}
      <Leaders visit={visit} />
      <Link to={`p/${visit.outline.code}/screen`} class="button quiet">
        {t("party.big_screen")}
      </Link>
      <YourSeat path={`p/${visit.outline.code}`} isInvited />
    </div>
  );
}
