import "./PictureButton.css";

/** Each is a filled shape, and the lines that are drawn over it. */
const PICTURES = {
  computer: [
    "M9 15h30v24H9zM21 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
    "M24 10v5M18 23v2m12-2v2m-12 6q6 4 12 0M4 24v7m40-7v7",
  ],
  alone: ["M7 24a17 17 0 1 0 34 0 17 17 0 0 0-34 0", "M18 19v2m12-2v2m-13 7q7 8 14 0"],
  quick: ["M28 4 9 28h13l-3 16 20-25H26z", ""],
  friends: [
    "M22 17a12 12 0 1 0 24 0 12 12 0 0 0-24 0M2 32a12 12 0 1 0 24 0 12 12 0 0 0-24 0",
    "M30 14v1m8-1v1m-8 6q4 3 8 0M10 29v1m8-1v1m-8 6q4 3 8 0",
  ],
  party: [
    "M5 43l10-27 17 17z",
    "M11 28l9 9m3-21q5-5 2-11m7 19q6-4 11-1M30 17l7-7m6 5v0M16 7v0m24 27v0m2-29v0",
  ],
  lobby: ["M4 26 24 12l20 14h-5v17H9V26zM24 12V3l9 3-9 3", "M19 43v-8a5 5 0 0 1 10 0v8"],
  daily: ["M7 10h34v32H7z", "M16 5v8m16-8v8M7 19h34m-17 4 2 5 6 1-4 4 1 5-5-3-5 3 1-5-4-4 6-1z"],
  challenge: [
    "M14 6h20v13a10 10 0 0 1-20 0zM15 43v-6h18v6z",
    "M24 29v8M14 10H6q0 12 9 13m19-13h8q0 12-9 13",
  ],
  streak: ["M24 3q2 9 9 16t5 15q-3 11-14 11T10 34q-2-8 5-15 1 5 4 6-1-13 5-22z", ""],
};

/** @param {{of: keyof typeof PICTURES}} props For those who can't yet read the words beside it. */
export function Picture({ of }) {
  const [shape, lines] = PICTURES[of];
  return (
    <svg class="picture" viewBox="0 0 48 48" aria-hidden="true">
      <path d={shape} />
      <path d={lines} fill="none" />
    </svg>
  );
}

/**
 * @param {{picture: keyof typeof PICTURES, label: string, note?: string, big?: boolean,
 *   busy?: boolean, expanded?: boolean, onClick: () => void, "data-weighty"?: boolean}} props
 */
export const PictureButton = ({ picture, label, note, big, busy, expanded, ...rest }) => (
  <button
    type="button"
    class={`picture-button ${big ? "big" : picture}`}
    aria-description={note}
    aria-disabled={busy}
    aria-expanded={expanded}
    {...rest}
  >
    <Picture of={picture} />
    <span>
      {label}
      {note && <small aria-hidden="true">{note}</small>}
    </span>
  </button>
);
