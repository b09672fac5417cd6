/** @import { ButtonHTMLAttributes, ComponentChildren } from "preact" */
import { Link } from "./Link.jsx";

/** @param {string} [look] Any of `primary`, `quiet` and `large`. */
const classFor = (look) => (look ? `button ${look}` : "button");

/**
 * A `busy` button keeps the focus, which a `disabled` one would lose.
 * @param {ButtonHTMLAttributes & {label?: ComponentChildren, look?: string, busy?: boolean}} props
 */
export function Button({ label, look, busy, children, ...rest }) {
  return (
    <button type="button" class={classFor(look)} aria-disabled={busy} {...rest}>
      {label ?? children}
    </button>
  );
}

/** @param {{to: string, label: string, look?: string}} props */
export const LinkButton = ({ to, label, look }) => (
  <Link to={to} class={classFor(look)}>
    {label}
  </Link>
);
