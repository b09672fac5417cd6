/** @import { ComponentChildren } from "preact" */
import { Emoji } from "./Emoji.jsx";
import { Link } from "./Link.jsx";
import "./PictureButton.css";

/**
 * A large tile whose picture says what it does, for those who can't yet read the words. The
 * picture is an `emoji`, or else the `children`. With `to`, it is a link.
 * @param {{emoji?: string, label: string, note?: string, look?: string, to?: string,
 *   busy?: boolean, onClick?: () => void, "aria-expanded"?: boolean, "aria-current"?: boolean,
 *   "data-weighty"?: boolean, children?: ComponentChildren}} props `look` is as for a `Button`,
 *   or `upright`, which puts the picture above the words.
 */
export function PictureButton({ emoji, label, note, look = "", to, busy, children, ...rest }) {
  const shared = { class: `button picture-button ${look}`, "aria-description": note, ...rest };
  const face = (
    <>
      <span class="picture" aria-hidden="true">
        {emoji ? <Emoji of={emoji} /> : children}
      </span>
      <span>
        {label}
        {note && <small aria-hidden="true">{note}</small>}
      </span>
    </>
  );
  return to ? (
    <Link to={to} {...shared}>
      {face}
    </Link>
  ) : (
    // A note that changes doesn't make it another button, which would ignore a tap.
    <button type="button" aria-disabled={busy} data-meaning={label} {...shared}>
      {face}
    </button>
  );
}
