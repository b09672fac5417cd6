import "./Confetti.css";

const PIECES = 28;

/** Bursts once from the middle of its parent. */
export function Confetti() {
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // The golden angle spreads any number of pieces evenly, with no two alike.
        <i
          key={piece}
          style={{ "--turn": `${piece * 137.5}deg`, "--far": 0.35 + piece / PIECES }}
        />
      ))}
    </span>
  );
}
