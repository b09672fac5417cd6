/** @import { ComponentChildren } from "preact" */
/** @import { Picture } from "../../client/protocol.js" */

import { ColumnHeads } from "../../ui/cards.jsx";
import { shownName } from "../../ui/text/names.js";
import { number, t } from "../../ui/text/translate.js";
import { useFlaggable } from "../flag/flaggable.js";
import { PartyName } from "./PartyName.jsx";
import { MEDALS, Place } from "./Place.jsx";
import "./PlacesTable.css";

/**
 * People in order, with a column for each of `figures`. With `most`, it shows the leaders and the
 * reader's own row. With an `action`, each row ends in a button. `saysYou` marks the reader's
 * row in words, for where they may not know the name that they are shown by.
 * @template {{player: string, name: string, picture?: Picture | null, place: number}} Row
 * @param {{rows: Row[], you: string | null, most?: number, saysYou?: boolean,
 *   figures: [label: string, valueOf: (row: Row) => number][],
 *   action?: [label: string, buttonFor: (row: Row) => ComponentChildren]}} props
 */
export function PlacesTable({ rows, you, most = Infinity, saysYou, figures, action }) {
  const shown = rows.filter(({ player }, index) => index < most || player === you);
  useFlaggable([{ seats: shown.filter(({ player }) => player !== you) }]);
  const labels = [t("party.player"), ...figures.map(([label]) => label)];
  return (
    <table class="places-table">
      <ColumnHeads
        labels={
          action
            ? [
                ...labels,
                <span key="action" class="spoken">
                  {action[0]}
                </span>,
              ]
            : labels
        }
        wide={0}
      />
      <tbody>
        {shown.map((row) => (
          <tr
            key={row.player}
            aria-current={row.player === you}
            data-medal={row.place <= MEDALS.length}
          >
            <td>
              <Place place={row.place} />
            </td>
            <th scope="row">
              {row.place <= MEDALS.length && !row.picture && (
                <span
                  class="initial"
                  data-initial={[...shownName(row.name)][0]}
                  aria-hidden="true"
                />
              )}
              <PartyName player={{ name: row.name, picture: row.picture ?? null }} />
              {saysYou && row.player === you && <small class="own-row">{t("players.you")}</small>}
            </th>
            {figures.map(([label, figureOf]) => (
              <td key={label}>
                <span>{number(figureOf(row))}</span>
              </td>
            ))}
            {action && <td class="row-action">{action[1](row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
