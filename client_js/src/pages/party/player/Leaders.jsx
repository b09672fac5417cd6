/** @import { PartyVisit } from "../../../parts/party/use_party.js" */

import { PartyName } from "../../../parts/party/PartyName.jsx";
import { Place } from "../../../parts/party/Place.jsx";
import { ColumnHeads } from "../../../ui/cards.jsx";
import { number, t } from "../../../ui/text/translate.js";
import { tieBreakText } from "../results_text.js";
import "./Leaders.css";

/**
 * The first few, and this player too if they are not among them.
 * @param {{visit: PartyVisit}} props
 */
export function Leaders({ visit: { party, me, seat } }) {
  const { leaders, level } = party.top;
  if (leaders.length === 0) return null;
  const isListed = leaders.some((leader) => leader.seat === seat);
  const rows = me && !isListed ? [...leaders, { ...me, seat }] : leaders;
  const lastPlace = leaders[leaders.length - 1].place;
  const unlisted = level - Number(!isListed && me?.place === lastPlace);
  const more = unlisted > 0 ? t("party.level", { count: unlisted, place: lastPlace }) : "";
  const note = `${more} ${tieBreakText(party.top)}`.trim();
  const labels = [t("party.place"), t("parties.players"), t("sheet.total")];
  return (
    <div class="card phone-leaders">
      <table>
        <caption class="spoken">{t("party.leaders")}</caption>
        <ColumnHeads labels={labels} class="spoken" />
        <tbody>
          {rows.map((row) => (
            <tr key={row.seat} aria-current={row.seat === seat}>
              <td>
                <Place place={row.place} />
              </td>
              <td>
                <PartyName player={row} />
              </td>
              <td>{number(row.total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {note && <small class="soft">{note}</small>}
    </div>
  );
}
