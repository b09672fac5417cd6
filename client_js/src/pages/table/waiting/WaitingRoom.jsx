/** @import { HomeLobby } from "../../../parts/lobby/use_home_lobby.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */

import { useState } from "preact/hooks";
import { isHosting, seatOf } from "../../../client/game/seating.js";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { YourSeat } from "../../../parts/invite/YourSeat.jsx";
import { whyKeptOut } from "../../../parts/table/offers.js";
import { Button } from "../../../ui/Button.jsx";
import { tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { HouseRules } from "../HouseRules.jsx";
import { Players } from "../players/Players.jsx";
import { Reactions } from "../players/Reactions.jsx";
import { AddPlayers } from "./AddPlayers.jsx";
import { ChangedOptions } from "./ChangedOptions.jsx";
import { ChangeOptions } from "./ChangeOptions.jsx";
import { Countdown } from "./Countdown.jsx";
import { SitForm } from "./SitForm.jsx";
import { StartButtons } from "./StartButtons.jsx";
import { useChangedOptions } from "./use_changed_options.js";
import { useChanging } from "./use_changing.js";
import { Welcome } from "./Welcome.jsx";
import "./WaitingRoom.css";

/** @param {{visit: Visit, homeLobby: HomeLobby, unlisted: boolean}} props */
export function WaitingRoom({ visit, homeLobby, unlisted }) {
  const { table, you, leavers, now } = visit;
  const [changing, openChanging, closeChanging] = useChanging();
  const [sitAsTyped, setSitAsTyped] = useState(/** @type {{sit?: () => Promise<boolean>}} */ ({}));
  const hosting = isHosting(visit);
  const everChanged = useChangedOptions(table);
  const changed = hosting ? [] : everChanged;
  if (changing && hosting)
    return (
      <ChangeOptions visit={visit} isHosted={Boolean(homeLobby.settings)} onDone={closeChanging} />
    );

  const seated = seatOf(table, you) >= 0;
  const hasRoom = seated || table.seats.includes(null);
  const removed = whyKeptOut(visit, you) !== null;
  const meansToSit = hasRoom && !seated && !leavers.has(you);
  // Quick play has no host, so whoever sits there may invite.
  const isGuest = !hosting && !(table.quick && seated);
  const path = `t/${table.code}`;
  const layout = isGuest ? "guest" : table.quick ? "quick" : "hosted";
  return (
    <div class={`waiting-room ${layout}`}>
      <div class="stack">
        <div class={isGuest ? "stack doorstep" : "card"}>
          {table.starts_at && <Countdown until={table.starts_at} now={now} />}
          {table.quick && !table.starts_at && seated && <p class="notice">{t("quick.waiting")}</p>}
          <ChangedOptions table={table} changed={changed} />
          {unlisted && (
            <p class="notice" role="status">
              {t("waiting.unlisted")}
            </p>
          )}
          {hosting && table.absent_host && (
            <p class="notice" role="status">
              {t("waiting.acting_host")}
            </p>
          )}
          {isGuest && <Welcome table={table} isSeated={seated} isInvited={hasRoom && !removed} />}
          {!removed &&
            (hasRoom ? (
              <SitForm
                visit={visit}
                homeLobby={homeLobby}
                onFilled={(sit) => setSitAsTyped({ sit })}
              />
            ) : (
              <p>{t("waiting.full")}</p>
            ))}
          {hosting && (
            <>
              <StartButtons visit={visit} sitFirst={meansToSit ? sitAsTyped.sit : undefined} />
              <Button label={t("waiting.change")} look="quiet" onClick={openChanging} />
            </>
          )}
          {isGuest && !seated && !removed && <YourSeat path={path} isInvited />}
        </div>
        {table.quick && <AddPlayers visit={visit} homeLobby={homeLobby} />}
        <Players visit={visit} />
        {!table.quick && <AddPlayers visit={visit} homeLobby={homeLobby} />}
        <Reactions visit={visit} />
      </div>
      <div class="stack">
        {!isGuest && <Invite path={path} code={table.code} title={tableTitle(table)} open />}
        {isGuest && seated && <Invite path={path} title={tableTitle(table)} onlyLink />}
        <HouseRules table={table} unlisted={unlisted} changed={changed} open={!isGuest} />
      </div>
    </div>
  );
}
