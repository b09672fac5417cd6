/** @import { Table } from "../../../client/protocol.js" */
import { startingTiles } from "../../../client/game/rules.js";
import { seatOf } from "../../../client/game/seating.js";
import { BoxPicture } from "../../../parts/box/BoxPicture.jsx";
import { rulesSummary } from "../../../ui/text/house_rules.js";
import { rich, t } from "../../../ui/text/translate.js";
import "./Welcome.css";

/**
 * What a guest sees first: who asked them here, and to what.
 * @param {{table: Table, isSeated: boolean, isInvited: boolean}} props
 */
export function Welcome({ table, isSeated, isInvited }) {
  const tiles = startingTiles(table.rules);
  // A host has a name only once they have sat down.
  const host = table.seats[seatOf(table, table.absent_host ?? table.host)];
  const invitation = host
    ? rich("guest.invited_by", { name: <bdi translate={false}>{host.name}</bdi> })
    : t("guest.invited");
  return (
    <div class="welcome">
      <div aria-live="polite">
        <h2>{isSeated ? t("guest.seated") : isInvited ? invitation : t("guest.watching")}</h2>
        {(isSeated || !isInvited) && !table.quick && <p class="soft">{t("waiting.for_host")}</p>}
      </div>
      <BoxPicture tiles={tiles} open={tiles} dice={[5, 3]} />
      <p>
        {t("guest.game")} <small class="soft">{rulesSummary(table)}</small>
      </p>
    </div>
  );
}
