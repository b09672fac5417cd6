/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "../../client/protocol.js" */

import { Rows } from "../../ui/cards.jsx";
import { IconButton } from "../../ui/Icon.jsx";
import { Link } from "../../ui/Link.jsx";
import { redraw } from "../../ui/navigation.js";
import { PlayerName } from "../../ui/PlayerName.jsx";
import { t } from "../../ui/text/translate.js";
import "./LinkRow.css";

/** @param {Parameters<typeof Rows>[0]} props A card of `LinkRow`s. */
export const LinkRows = (props) => <Rows look="link-rows" {...props} />;

/**
 * @typedef {{to: string, title: string, status?: ComponentChildren, action?: string,
 *   table?: Pick<Table, "seats">, about?: string, forget?: () => void}} Row
 * @param {Row} row It leads to a table, a party or a lobby. With `forget`, it can be hidden.
 */
export function LinkRow({ to, title, table, about, status, action = t("own.return"), forget }) {
  function hide() {
    forget?.();
    redraw();
  }

  return (
    <li class="link-row">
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
      {forget && <IconButton shape="close" label={t("own.hide")} onClick={hide} />}
    </li>
  );
}
