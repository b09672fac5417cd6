/** @import { ButtonHTMLAttributes, ComponentChildren } from "preact" */
import { Emoji } from "./Emoji.jsx";
import { Link } from "./Link.jsx";

/** @param {string} [look] Any of `primary`, `quiet` and `large`. */
const classFor = (look) => (look ? `button ${look}` : "button");

/**
 * A `busy` button keeps the focus, which a `disabled` one would lose.
 * @param {ButtonHTMLAttributes & {label?: ComponentChildren, look?: string, emoji?: string,
 *   busy?: boolean}} props
 */
export function Button({ label, look, emoji, busy, children, ...rest }) {
  return (
    <button type="button" class={classFor(look)} aria-disabled={busy} {...rest}>
      {emoji && <Emoji of={emoji} />}
      {label ?? children}
    </button>
  );
}

/** @param {{to: string, label: string, look?: string, emoji?: string}} props */
export const LinkButton = ({ to, label, look, emoji }) => (
  <Link to={to} class={classFor(look)}>
    {emoji && <Emoji of={emoji} />}
    {label}
  </Link>
);
