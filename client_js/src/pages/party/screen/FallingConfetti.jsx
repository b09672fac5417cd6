import "./FallingConfetti.css";

const PIECES = 70;

/** Confetti that falls once over the whole screen. */
export function FallingConfetti() {
  return (
    <div class="falling-confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // Irrational steps scatter the pieces evenly, and leave each in place when drawn again.
        <i
          key={piece}
          style={{
            left: `${(piece * 61.803) % 100}%`,
            "--lag": (piece * Math.SQRT2) % 1,
            "--sway": ((piece * Math.E) % 1) - 0.5,
          }}
        />
      ))}
    </div>
  );
}
