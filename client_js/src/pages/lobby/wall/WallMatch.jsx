/** @import { LobbyRow, Table } from "../../../client/protocol.js" */
import { useEffect } from "preact/hooks";
import { decidingFigure } from "../../../client/game/rules.js";
import { takenSeats } from "../../../client/game/seating.js";
import { outcome } from "../../../parts/table/outcome.jsx";
import { useTable } from "../../../parts/table/use_table.js";
import { Link } from "../../../ui/Link.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { roundText } from "../../../ui/text/house_rules.js";
import { tableTitle } from "../../../ui/text/names.js";
import { number, t } from "../../../ui/text/translate.js";
import { SceneBox } from "./SceneBox.jsx";
import "./WallMatch.css";

/**
 * A table's own socket tells names as they were typed. Those in the lobby's row are masked.
 * @param {Table} table
 * @param {LobbyRow} row
 * @returns {Table}
 */
const namedAs = (table, { title, seats }) => ({
  ...table,
  title,
  seats: table.seats.map((seat, index) => seat && { ...seat, name: seats[index]?.name ?? "" }),
});

/** @param {{row: LobbyRow, onEnd: (table: Table, now: number) => void}} props */
export function WallMatch({ row, onEnd }) {
  const { code } = row;
  const { view, picked, isOver: over, status, now } = useTable(code, { anonymous: true });
  useEffect(() => void (view && over && onEnd(namedAs(view.table, row), now())), [over]);
  if (!view || status === "missing") return null;
  const table = namedAs(view.table, row);
  const figures = table.standings.map((own) => number(own?.[decidingFigure(table.rules)] ?? 0));
  return (
    <article class="wall-match one-row">
      <header>
        <h2>
          <Link to={`t/${code}`}>
            <bdi>{tableTitle(table)}</bdi>
          </Link>
        </h2>
        <small class="soft">{over ? t("result.over") : roundText(table.rules, view.round)}</small>
      </header>
      <SceneBox view={view} picked={picked} />
      <ul style={{ "--digits": Math.max(...figures.map((figure) => figure.length)) }}>
        {takenSeats(table).map((seat) => (
          <li key={seat} aria-current={!over && view.seat === seat}>
            <PlayerName table={table} seat={seat} />
            <b>{figures[seat]}</b>
          </li>
        ))}
      </ul>
      {over && <p class="notice">{outcome({ table, you: null })}</p>}
    </article>
  );
}
