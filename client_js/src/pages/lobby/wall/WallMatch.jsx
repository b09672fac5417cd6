/** @import { LobbyRow, Table } from "../../../client/protocol.js" */
import { useEffect } from "preact/hooks";
import { runningFigure, startingTiles } from "../../../client/game/rules.js";
import { takenSeats } from "../../../client/game/seating.js";
import { Box } from "../../../parts/box/Box.jsx";
import { Dice } from "../../../parts/box/Dice.jsx";
import { Verdict } from "../../../parts/box/Verdict.jsx";
import { outcome } from "../../../parts/table/outcome.jsx";
import { useTable } from "../../../parts/table/use_table.js";
import { Link } from "../../../ui/Link.jsx";
import { redraw } from "../../../ui/navigation.js";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { roundText } from "../../../ui/text/house_rules.js";
import { tableTitle } from "../../../ui/text/names.js";
import { number, t } from "../../../ui/text/translate.js";
import { noteResult } from "./wall_results.js";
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

/** @param {{row: LobbyRow, hasLeague: boolean}} props */
export function WallMatch({ row, hasLeague }) {
  const { code } = row;
  const { view, picked, isOver: over, status, now } = useTable(code, { anonymous: true });
  useEffect(() => {
    if (!view || !over) return;
    noteResult(namedAs(view.table, row), hasLeague, now());
    redraw();
  }, [over]);
  if (!view || status === "missing") return null;
  const table = namedAs(view.table, row);
  const figures = table.standings.map((own) => number(own?.[runningFigure(table)] ?? 0));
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
      <Box tiles={startingTiles(table.rules)} open={view.open} picked={picked}>
        <Dice dice={view.dice} />
        {view.ended && <Verdict rules={table.rules} turn={view.ended} />}
      </Box>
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
