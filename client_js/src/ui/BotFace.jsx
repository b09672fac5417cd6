/** @import { Level } from "../client/protocol.js" */
import "./BotFace.css";

/** @typedef {"calm" | "happy" | "oops" | "wow"} Mood */

const INK = "#33190a";

/** Each is drawn on a square of 48, and leaves room for a face at `face`, in the colour `ink`. */
const BOTS = {
  // Pip is a young die, with a pip for a nose and a shoot on top.
  easy: {
    face: "translate(23 28) rotate(-8)",
    ink: INK,
    body: (
      <g transform="rotate(-8 24 28)">
        <path d="M24 13q0-8-9-8 0 7 9 7 0-10 11-10 0 9-11 10" fill="#58b868" />
        <rect x="6" y="12" width="35" height="33" rx="10" fill="#fffaf0" />
        <path d="M11.5 33h1m21 0h1" stroke="#ffab9c" stroke-width="5.5" />
        <circle cx="23" cy="30.5" r="2" fill="#d8362a" stroke="none" />
      </g>
    ),
  },
  // Dot is a tile, with round glasses and a spotted bow.
  medium: {
    face: "translate(24 28)",
    ink: INK,
    body: (
      <>
        <path d="M8 46V23a16 16 0 0 1 32 0v23z" fill="#ffc83d" />
        <path d="M9 43.5h30" stroke="#d99a16" stroke-width="3.5" stroke-linecap="butt" />
        <circle cx="17" cy="25.5" r="6.2" fill="#fffaf0" />
        <circle cx="31" cy="25.5" r="6.2" fill="#fffaf0" />
        <path d="m32 9-7-7-4 10zl12-2-4 11z" fill="#d8362a" />
        <circle cx="32" cy="9" r="2.6" fill="#fffaf0" />
      </>
    ),
  },
  // Ace is the box itself, in a top hat and a monocle.
  expert: {
    face: "translate(24 30.5) scale(.9)",
    ink: "#fff8e6",
    body: (
      <>
        <rect x="3" y="17" width="42" height="29" rx="6" fill="#d9995a" />
        <rect x="7" y="21" width="34" height="21.5" rx="3" fill="#2f9160" stroke="none" />
        <g transform="rotate(-16 18 17)" fill="#8d8799">
          <path d="m11 15-1-12h17l-1 12z" />
          <path d="M11.5 12.5h14" stroke="#d8362a" stroke-width="3" stroke-linecap="butt" />
          <path d="M3 13q15 4 31 0 0 6-15.5 6T3 13z" />
        </g>
        <path d="M35.3 28a5 5 0 1 0 0 .1q4 5 2 11" stroke="#ffc83d" />
      </>
    ),
  },
};

/** Eyes and a mouth, around the middle of the face. A line of no length is a round eye. */
const MOODS = {
  calm: { eyes: "M-7-3v1M7-3v1", width: 4, mouth: "M-4 7q4 3.5 8 0", isOpen: false },
  happy: { eyes: "M-10-1q3-5 6 0M4-1q3-5 6 0", width: 2, mouth: "M-5 6q5 9 10 0z", isOpen: true },
  oops: {
    eyes: "m-9.5-5 5 2.5-5 2.5M9.5-5l-5 2.5 5 2.5",
    width: 1.8,
    mouth: "M-5 9q1.7-3 3.3-.5T1.7 8 5 8",
    isOpen: false,
  },
  wow: { eyes: "M-7-3v0M7-3v0", width: 6, mouth: "M0 5.5a2.5 3 0 1 0 .01 0", isOpen: true },
};

/**
 * Pip, Dot or Ace, as large as a person's picture. It goes beside the bot's name, so a screen
 * reader passes over it.
 * @param {{level: Level, mood?: Mood}} props
 */
export function BotFace({ level, mood = "calm" }) {
  const { body, face, ink } = BOTS[level];
  const { eyes, width, mouth, isOpen } = MOODS[mood];
  return (
    <svg class="bot-face" data-mood={mood} viewBox="0 0 48 48" stroke={INK} aria-hidden="true">
      {body}
      <g transform={face} stroke={ink}>
        <path d={eyes} stroke-width={width} />
        <path d={mouth} stroke-width="1.8" fill={isOpen ? ink : "none"} />
      </g>
    </svg>
  );
}
