/** @import { Visit } from "../play/use_table.js" */
import { useState } from "preact/hooks";
import { hasPersonPresent, isHosting, seatOf } from "../play/seating.js";
import { richList, t } from "../text/translate.js";
import { AddPlayers } from "./AddPlayers.jsx";
import { ChangeOptions } from "./ChangeOptions.jsx";
import { Countdown } from "./Countdown.jsx";
import { HouseRules } from "./HouseRules.jsx";
import { Invite } from "./Invite.jsx";
import { Players } from "./Players.jsx";
import { Reactions } from "./Reactions.jsx";
import { SitForm } from "./SitForm.jsx";
import "./WaitingRoom.css";

/** @param {{visit: Visit}} props */
export function WaitingRoom({ visit }) {
  const { table, you, send, now } = visit;
  const [changing, setChanging] = useState(false);
  const hosting = isHosting(visit);
  if (changing && hosting) return <ChangeOptions visit={visit} onDone={() => setChanging(false)} />;

  const hasRoom = seatOf(table, you) >= 0 || table.seats.includes(null);
  const removed = table.removed.includes(you ?? "");
  const ready = hasPersonPresent(table);
  const expected = table.seats.flatMap((seat) => (seat?.away ? seat.name : []));
  return (
    <div class={table.quick ? "waiting-room" : "waiting-room hosted"}>
      <div class="stack">
        <div class="card">
          {table.starts_at && <Countdown until={table.starts_at} now={now} />}
          {table.quick && !table.starts_at && <p class="notice">{t("quick.waiting")}</p>}
          {!removed && (hasRoom ? <SitForm visit={visit} /> : <p>{t("waiting.full")}</p>)}
          {hosting && (
            <>
              <button
                type="button"
                class={expected.length ? "button large" : "button primary large"}
                aria-disabled={!ready}
                onClick={() => ready && send({ type: "start" }, table.host)}
              >
                {expected.length
                  ? t("waiting.start_without", { names: richList(expected).join("") })
                  : t("waiting.start")}
              </button>
              {!ready && <p class="soft">{t("waiting.needs_player")}</p>}
              {ready && expected.length > 0 && <p class="soft">{t("waiting.expected")}</p>}
              <button type="button" class="button quiet" onClick={() => setChanging(true)}>
                {t("waiting.change")}
              </button>
            </>
          )}
          {!hosting && !table.quick && <p class="soft">{t("waiting.for_host")}</p>}
        </div>
        {table.quick && <AddPlayers visit={visit} />}
        <Players visit={visit} />
        {!table.quick && <AddPlayers visit={visit} />}
        <Reactions visit={visit} />
      </div>
      <div class="stack">
        <Invite path={`t/${table.code}`} code={table.code} title={table.title} open />
        <HouseRules table={table} open />
      </div>
    </div>
  );
}
