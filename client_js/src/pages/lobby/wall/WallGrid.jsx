/** @import { LobbyRow, Pad, RecentResult } from "../../../client/protocol.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WallMatch } from "./WallMatch.jsx";
import { WallPad, WallPadResult } from "./WallPad.jsx";
import { GAP, wallLayout } from "./wall_layout.js";
import "./WallGrid.css";

const EDGE = 16;

/** @param {{rows: LobbyRow[], boxes: (Pad | RecentResult)[], hasLeague: boolean}} props */
export function WallGrid({ rows, boxes, hasLeague }) {
  const count = rows.length + boxes.length;
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState({ width: innerWidth, height: innerHeight });
  useLayoutEffect(() => {
    function measure() {
      if (!grid.current) return;
      const { width, top } = grid.current.getBoundingClientRect();
      setRoom({ width, height: innerHeight - top - scrollY - EDGE });
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [count]);

  const onPad = Math.max(0, ...boxes.map(({ players }) => players.length));
  const layout = wallLayout(count, room.width, room.height, onPad);
  return (
    <div
      ref={grid}
      class={layout.beside ? "wall-grid beside" : "wall-grid"}
      style={{
        gap: `${GAP}px`,
        fontSize: `${layout.text}px`,
        "--across": layout.across,
        "--width": `${layout.width}px`,
        "--box-width": `${layout.boxWidth}px`,
        "--box-height": `${layout.boxHeight}px`,
      }}
    >
      {boxes.map((box) =>
        "id" in box ? (
          <WallPad key={box.id} pad={box} layout={layout} />
        ) : (
          <WallPadResult key={box.code} result={box} layout={layout} />
        ),
      )}
      {rows.map((row) => (
        <WallMatch key={row.code} row={row} hasLeague={hasLeague} />
      ))}
    </div>
  );
}
