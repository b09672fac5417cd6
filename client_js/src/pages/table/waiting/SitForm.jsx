/** @import { LocalPerson } from "../../../client/storage/people.js" */
/** @import { Visit } from "../use_visit.js" */
import { useEffect, useState } from "preact/hooks";
import { handTo } from "../../../parts/person/admission.js";
import { OwnNameForm } from "../../../parts/person/OwnNameForm.jsx";
import { PlayingAs } from "../../../parts/person/PlayingAs.jsx";
import { ActionButton } from "../../../ui/actions.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { t } from "../../../ui/text/translate.js";
import { takeSeat } from "../use_seats.js";

/**
 * The way to a seat for whoever has this tab, and then to another name.
 * @param {{visit: Visit}} props
 */
export function SitForm({ visit }) {
  const { table, person, holder, homeLobby, seatFor, send } = visit;
  const seat = seatFor(person.secret);
  const [lockedOut, setLockedOut] = useState("");
  const waits = lockedOut === person.secret;
  const isLocked = homeLobby.keptOut === "locked";
  // Someone who was turned away at a locked door sits down as soon as it opens for them.
  const isOpen = homeLobby.you !== null && !isLocked;
  useEffect(() => void (waits && isOpen && take(person)), [isOpen]);

  /**
   * @param {LocalPerson} sitter
   * @param {string} [name]
   */
  async function take(sitter, name) {
    const refusal = await takeSeat(visit, sitter, name);
    const isAtDoor = refusal?.reason === "locked";
    if (!refusal || isAtDoor) handTo(sitter);
    setLockedOut(isAtDoor ? sitter.secret : "");
    return refusal;
  }

  /** @param {LocalPerson} chosen The seat was taken in the wrong name, unless they sit here too. */
  function handOver(chosen) {
    if (seat && !seatFor(chosen.secret)) send({ type: "leave" }, holder);
    handTo(chosen);
  }

  function form() {
    if (waits && isLocked) return <p role="status">{t("sit.when_open")}</p>;
    if (seat && !seat.away) {
      if (homeLobby.givesNames) return <p class="notice">{t("sit.given", { name: seat.name })}</p>;
      const rename = (/** @type {string} */ name) => take(person, name);
      const action = t("sit.rename");
      return <NameForm key={holder} action={action} initial={seat.name} quiet onName={rename} />;
    }
    const label = t("sit.submit");
    if (!homeLobby.givesNames) return <OwnNameForm action={label} onName={take} />;
    return <ActionButton look="primary large" label={label} action={() => take(person)} />;
  }

  if (homeLobby.isAwaited) return null;
  // A newcomer who has just opened this table, or has sat under an offered name, can't
  // be mistaken for anyone.
  const isNewHost = !person.name && table.host === holder;
  const hasOfferedName = table.quick && !person.name && Boolean(seat);
  return (
    <>
      {!isNewHost && !hasOfferedName && <PlayingAs onChoose={handOver} />}
      {form()}
    </>
  );
}
