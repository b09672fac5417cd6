const ASKED_FIRST = "The code asks whether it is there.";
const ONLY_POLISH = "The page works as well without it.";
const NO_FORCED_COLOURS = "A browser without it forces no colours.";

/** What the page uses although a stated browser lacks it, and why that is safe. */
export const ALLOWED = {
  "container-type": "src/app/browser/container_units.js measures containers.",
  "@container": "The layout without these rules is whole, with the tiles in two rows.",
  "(forced-colors)": NO_FORCED_COLOURS,
  "forced-color-adjust": NO_FORCED_COLOURS,
  "align-content: start": "Only flex layout lacks it, and the page uses it in grids.",
  "font-family: ui-monospace": "The next font in the list is used.",
  "-webkit-tap-highlight-color": ONLY_POLISH,
  "break-after: avoid": ONLY_POLISH,
  "cursor: default": ONLY_POLISH,
  "cursor: pointer": ONLY_POLISH,
  "field-sizing": ONLY_POLISH,
  "overscroll-behavior": ONLY_POLISH,
  "print-color-adjust: exact": ONLY_POLISH,
  resize: ONLY_POLISH,
  "scrollbar-gutter": ONLY_POLISH,
  "user-select: all": ONLY_POLISH,
  "Intl.Segmenter": ASKED_FIRST,
  "document.fullscreenEnabled": ASKED_FIRST,
  "document.fullscreenElement": ASKED_FIRST,
  "document.exitFullscreen": ASKED_FIRST,
  ".requestFullscreen": ASKED_FIRST,
  "navigator.setAppBadge": ASKED_FIRST,
  "navigator.share": ASKED_FIRST,
  "navigator.userActivation": ASKED_FIRST,
  "navigator.wakeLock": ASKED_FIRST,
  ".moveBefore": ASKED_FIRST,
  ".toHex": ASKED_FIRST,
  "Uint8Array.fromHex": ASKED_FIRST,
};
