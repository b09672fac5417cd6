/** @import { HomeLobby } from "../../joining/use_home_lobby.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { seatOf } from "../../game/seating.js";
import { storedName } from "../../storage/identity.js";
import { doorRefusal } from "../../text/door_refusal.js";
import { t } from "../../text/translate.js";
import { NameForm } from "../../ui/NameForm.jsx";
import { NamelessButton } from "./NamelessButton.jsx";

/**
 * @param {{visit: Visit, homeLobby: HomeLobby,
 *   onFilled: Parameters<typeof NameForm>[0]["onFilled"]}} props
 */
export function SitForm({ visit: { table, you, locals, sit }, homeLobby, onFilled }) {
  const seat = table.seats[seatOf(table, you)];
  const settled = Boolean(seat && !seat.away);
  const hasName = settled || !table.quick;

  /** @param {string} name */
  async function take(name) {
    const refusal = await sit(name);
    if (!refusal && you === locals[0] && !homeLobby.givesNames) storedName.write(name);
    return refusal ? doorRefusal(refusal, homeLobby) : "";
  }

  if (homeLobby.isAwaited) return null;
  if (homeLobby.givesNames) {
    if (settled) return <p class="notice">{t("sit.given", { name: seat?.name ?? "" })}</p>;
    return <NamelessButton look="button primary large" label={t("sit.submit")} onName={take} />;
  }
  return (
    <NameForm
      key={you}
      label={t("sit.name")}
      action={t(settled ? "sit.rename" : "sit.submit")}
      initial={(hasName && seat?.name) || storedName.read()}
      quiet={settled}
      onName={take}
      onFilled={onFilled}
    />
  );
}
