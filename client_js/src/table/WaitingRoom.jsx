/** @import { Visit } from "../play/use_table.js" */
import { useEffect, useState } from "preact/hooks";
import { hasPersonPresent, seatOf } from "../play/seating.js";
import { storedName } from "../storage/identity.js";
import { t } from "../text/translate.js";
import { HouseRules } from "./HouseRules.jsx";
import { Invite } from "./Invite.jsx";
import { Players } from "./Players.jsx";
import { SitForm } from "./SitForm.jsx";
import "./WaitingRoom.css";

/**
 * Someone who made a table with one seat has nobody to wait for.
 * @param {Visit} visit
 * @returns {boolean} Whether the match is being started for them.
 */
function useStartAlone({ table, you, sit, send }) {
  const [starting, setStarting] = useState(
    table.host === you && table.seats.length === 1 && (table.seats[0]?.player ?? you) === you,
  );
  useEffect(() => {
    if (!starting) return;
    sit(storedName.read() ?? t("sit.default_name")).then(async (refusal) => {
      if (refusal || (await send({ type: "start" }))) setStarting(false);
    });
  }, [starting]);
  return starting;
}

/** @param {{visit: Visit}} props */
export function WaitingRoom({ visit }) {
  const { table, you, send } = visit;
  if (useStartAlone(visit)) {
    return (
      <p class="card narrow" role="status">
        {t("link.connecting")}
      </p>
    );
  }
  const seated = seatOf(table, you) >= 0;
  const hosting = table.host === you;
  const ready = hasPersonPresent(table);
  return (
    <div class="waiting-room">
      <div class="stack">
        <div class="card">
          {seated || table.seats.includes(null) ? (
            <SitForm visit={visit} />
          ) : (
            <p>{t("waiting.full")}</p>
          )}
          {hosting && (
            <button
              type="button"
              class="button primary large"
              aria-disabled={!ready}
              onClick={() => ready && send({ type: "start" })}
            >
              {t("waiting.start")}
            </button>
          )}
          {hosting && !ready && <p class="soft">{t("waiting.needs_player")}</p>}
          {!hosting && <p class="soft">{t("waiting.for_host")}</p>}
        </div>
        <Players visit={visit} />
      </div>
      <div class="stack">
        <Invite code={table.code} open />
        <HouseRules table={table} open />
      </div>
    </div>
  );
}
