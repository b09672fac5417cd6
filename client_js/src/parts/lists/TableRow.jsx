/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "../../client/protocol.js" */
import { Button } from "../../ui/Button.jsx";
import { Link } from "../../ui/Link.jsx";
import { PlayerName } from "../../ui/PlayerName.jsx";
import { t } from "../../ui/text/translate.js";
import "./TableRow.css";

/**
 * @param {{to: string, title: string, status: ComponentChildren, action: string,
 *   table?: Pick<Table, "seats">, about?: string, onHide?: () => void}} props
 */
export function TableRow({ to, title, table, about, status, action, onHide }) {
  return (
    <li class="table-row">
      <Link to={to}>
        <span class="about">
          <b>
            <bdi>{title}</bdi>
          </b>
          <span class="names">
            {table?.seats.map(
              (seat, index) => seat && <PlayerName key={seat.player} table={table} seat={index} />,
            )}
          </span>
          {about && <small class="soft">{about}</small>}
          <small>{status}</small>
        </span>
        <span class="button">{action}</span>
      </Link>
      {onHide && (
        <Button look="quiet" aria-label={t("own.hide")} title={t("own.hide")} onClick={onHide}>
          ×
        </Button>
      )}
    </li>
  );
}
