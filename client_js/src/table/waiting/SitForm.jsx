/** @import { Visit } from "../visit/use_table.js" */
import { seatOf } from "../../game/seating.js";
import { storedName } from "../../storage/identity.js";
import { refusalText } from "../../text/refusals.js";
import { t } from "../../text/translate.js";
import { NameForm } from "../../ui/NameForm.jsx";

/** @param {{visit: Visit, onFilled: Parameters<typeof NameForm>[0]["onFilled"]}} props */
export function SitForm({ visit: { table, you, locals, sit }, onFilled }) {
  const seat = table.seats[seatOf(table, you)];
  const settled = Boolean(seat && !seat.away);
  const hasName = settled || !table.quick;

  /** @param {string} name */
  async function take(name) {
    const refusal = await sit(name);
    if (!refusal && you === locals[0]) storedName.write(name);
    return refusal ? refusalText(refusal, "name") : "";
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
