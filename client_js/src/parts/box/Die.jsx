import "./Die.css";

/** For each face, its pips' places on a three-by-three grid, in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{face: number, counted?: number}} props A face of 0 is a die that has not been rolled. */
export function Die({ face, counted = 0 }) {
  return (
    <svg class="die" viewBox="0 0 60 60" aria-hidden="true">
      {PIPS[face].map((place, index) => (
        <circle
          key={place}
          class={index < counted ? "counted" : undefined}
          cx={15 + (place % 3) * 15}
          cy={15 + Math.floor(place / 3) * 15}
          r={5.6}
        />
      ))}
      {face === 0 && <path d="M22 23a8 8 0 1 1 12 7q-4 2-4 6m0 9v0" />}
    </svg>
  );
}
