import "./Shower.css";

const PIECES = 70;
const COLOURS = ["#ffc83d", "#ff7a66", "#7cc4ff", "#fff", "#d9a6ff"];

/** Confetti that falls once over the whole show. */
export function Shower() {
  return (
    <div class="shower" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // Irrational steps scatter the pieces evenly, and leave each in place when drawn again.
        <i
          key={piece}
          style={{
            left: `${(piece * 61.803) % 100}%`,
            background: COLOURS[piece % COLOURS.length],
            "--lag": (piece * Math.SQRT2) % 1,
            "--sway": ((piece * Math.E) % 1) - 0.5,
          }}
        />
      ))}
    </div>
  );
}
