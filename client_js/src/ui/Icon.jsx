const SHAPES = {
  help: "M9 9a3 3 0 1 1 4.5 2.6Q12 12.4 12 14m0 3.5v0M12 2a10 10 0 1 0 .01 0",
  sound: "M4 9h3l5-4v14l-5-4H4zm12 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  muted: "M4 9h3l5-4v14l-5-4H4zm12 0 6 6m0-6-6 6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  globe: "M12 2a10 10 0 1 0 .01 0M2 12h20M12 2q-8 10 0 20 8-10 0-20",
  back: "M6 5v14M18 5l-9 7 9 7z",
  forward: "M18 5v14M6 5l9 7-9 7z",
  play: "M10 8l6 4-6 4zM12 2a10 10 0 1 0 .01 0",
  quiet: "M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zm4 5h4M3 3l18 18",
  fill: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  flag: "M6 21V4h13l-3 4 3 4H6",
  check: "m5 13 5 5 9-11",
  warning: "M12 3 2 20h20zm0 7v4m0 3v0",
};

/** @param {{shape: keyof typeof SHAPES}} props */
export function Icon({ shape }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[shape]} />
    </svg>
  );
}

/** @param {Parameters<typeof Icon>[0] & {label: string, onClick: () => void}} props */
export function IconButton({ shape, label, onClick }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon shape={shape} />
    </button>
  );
}
