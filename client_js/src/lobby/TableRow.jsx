/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "../protocol.js" */
import { Link } from "../shell/Link.jsx";
import { PlayerName } from "../table/PlayerName.jsx";
import { rulesSummary } from "../text/house_rules.js";
import "./TableRow.css";

/**
 * @param {{code: string, title: string, status: ComponentChildren, action: string,
 *   table?: Pick<Table, "seats" | "rules" | "turn_seconds" | "coach">,
 *   children?: ComponentChildren}} props
 */
export function TableRow({ code, title, table, status, action, children }) {
  return (
    <li class="table-row">
      <Link to={`t/${code}`}>
        <span class="about">
          <b>
            <bdi>{title}</bdi>
          </b>
          <span class="names">
            {table?.seats.map(
              (seat, index) => seat && <PlayerName key={seat.player} table={table} seat={index} />,
            )}
          </span>
          {table && <small class="soft">{rulesSummary(table)}</small>}
          <small>{status}</small>
        </span>
        <span class="button">{action}</span>
      </Link>
      {children}
    </li>
  );
}
