/**
 * The page's one rule for taps: a control that has just appeared, moved or changed its meaning is
 * `data-fresh` for a moment, and ignores the tap or key that was meant for what was there before.
 *
 * A button means its label and a link its address, unless `data-meaning` says otherwise.
 * `data-weighty` makes the moment longer.
 */
import "./stray_taps.css";

const CONTROLS = "a, button, dialog, input, label, select, summary";
/** Longer than a double tap, and shorter than reading a new label and reaching for it. */
const FRESH_MS = 350;
const WEIGHTY_MS = 900;

/** @type {Map<Element, {meaning: string | null, box: DOMRect}>} */
let seen = new Map();
/** @type {Map<Element, number>} Each fresh control's timer. */
const fresh = new Map();

/** @param {Element | null} element */
export const isFresh = (element) => Boolean(element?.closest("[data-fresh]"));

/** @param {Element} control */
const meaningOf = (control) =>
  control.getAttribute("data-meaning") ??
  (control.matches("button")
    ? (control.getAttribute("aria-label") ?? control.textContent)
    : control.getAttribute("href"));

/**
 * Whether a tap in the middle of where it is now would have missed it before.
 * @param {DOMRect} was
 * @param {DOMRect} now
 */
function hasMoved(was, now) {
  const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
  return x < was.left || x > was.right || y < was.top || y > was.bottom;
}

/** @param {Element} control */
function settle(control) {
  clearTimeout(fresh.get(control));
  fresh.delete(control);
  control.removeAttribute("data-fresh");
}

/** Whoever types, or uses a control that was there all along, has seen the page as it is. */
function settleAll() {
  for (const control of fresh.keys()) settle(control);
}

function look() {
  seen = new Map(
    [...document.querySelectorAll(CONTROLS)].map((control) => [
      control,
      { meaning: meaningOf(control), box: control.getBoundingClientRect() },
    ]),
  );
}

function markChanges() {
  const before = seen;
  look();
  for (const [control, { meaning, box }] of seen) {
    const was = before.get(control);
    if (was && was.meaning === meaning && !hasMoved(was.box, box)) continue;
    clearTimeout(fresh.get(control));
    const ms = control.hasAttribute("data-weighty") ? WEIGHTY_MS : FRESH_MS;
    fresh.set(control, setTimeout(settle, ms, control));
    control.setAttribute("data-fresh", "");
  }
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event Keys and screen readers click too, whatever `pointer-events` says. */
function judgeClick(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  if (!control || !event.isTrusted) return;
  if (isFresh(control)) ignore(event);
  else if (!control.matches("dialog, [aria-disabled=true]")) settleAll();
}

/** @param {KeyboardEvent} event */
function judgeKey(event) {
  if (event.key !== "Enter" && event.key !== " ") settleAll();
  else if (event.key === "Enter" && event.repeat) ignore(event);
}

/** Call it once, when the first screen has been drawn. */
export function ignoreStrayTaps() {
  look();
  new MutationObserver(markChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "class", "data-meaning", "href", "open"],
  });
  addEventListener("click", judgeClick, true);
  addEventListener("keydown", judgeKey, true);
  addEventListener("input", settleAll, true);
  // A click may scroll the page without changing it. The person's own scrolling surprises nobody.
  addEventListener("click", markChanges);
  addEventListener("scroll", look, true);
  addEventListener("resize", look);
}
