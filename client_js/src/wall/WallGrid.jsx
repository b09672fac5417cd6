import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WallMatch } from "./WallMatch.jsx";
import { GAP, wallLayout } from "./wall_layout.js";
import "./WallGrid.css";

/** @param {{codes: string[]}} props */
export function WallGrid({ codes }) {
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState({ width: innerWidth, height: innerHeight });
  useLayoutEffect(() => {
    function measure() {
      if (!grid.current) return;
      const { width, top } = grid.current.getBoundingClientRect();
      setRoom({ width, height: innerHeight - top - scrollY - GAP });
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [codes.length]);

  const layout = wallLayout(codes.length, room.width, room.height);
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
      {codes.map((code) => (
        <WallMatch key={code} code={code} />
      ))}
    </div>
  );
}
