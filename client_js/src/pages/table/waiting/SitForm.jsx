/** @import { Visit } from "../use_visit.js" */
import { useEffect, useState } from "preact/hooks";
import { storedName } from "../../../client/storage/identity.js";
import { ActionButton } from "../../../ui/actions.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{visit: Visit, onFilled: Parameters<typeof NameForm>[0]["onFilled"]}} props */
export function SitForm({ visit, onFilled }) {
  const { table, you, yourSeat: seat, locals, homeLobby, sit } = visit;
  const settled = Boolean(seat && !seat.away);
  const hasName = settled || !table.quick;
  const [lockedOutAs, setLockedOutAs] = useState("");
  const isLocked = homeLobby.keptOut === "locked";
  // Someone who was turned away at a locked door sits down as soon as it opens for them.
  useEffect(() => void (lockedOutAs && !isLocked && take(lockedOutAs)), [isLocked]);

  /** @param {string} name */
  async function take(name) {
    const refusal = await sit(name);
    if (!refusal && you === locals[0] && !homeLobby.givesNames) storedName.write(name);
    setLockedOutAs(refusal?.reason === "locked" ? name : "");
    return refusal;
  }

  if (homeLobby.isAwaited) return null;
  if (lockedOutAs && isLocked) return <p role="status">{t("sit.when_open")}</p>;
  if (homeLobby.givesNames) {
    if (settled) return <p class="notice">{t("sit.given", { name: seat?.name ?? "" })}</p>;
    return <NamelessButton look="primary large" label={t("sit.submit")} onName={take} />;
  }
  return (
    <NameForm
      key={you}
      action={t(settled ? "sit.rename" : "sit.submit")}
      initial={(hasName && seat?.name) || storedName.read()}
      quiet={settled}
      onName={take}
      onFilled={onFilled}
    />
  );
}

/**
 * Takes the place of a `NameForm` in a lobby that replaces whatever name it is sent.
 * @param {{label: string, look?: string, onName: Parameters<typeof NameForm>[0]["onName"]}} props
 */
export function NamelessButton({ onName, ...button }) {
  return <ActionButton {...button} typed="name" action={() => onName(t("sit.default_name"))} />;
}
