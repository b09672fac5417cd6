/** @import { ButtonHTMLAttributes, ComponentChildren } from "preact" */

/**
 * A `busy` button keeps the focus, which a `disabled` one would lose.
 * @param {ButtonHTMLAttributes & {label?: ComponentChildren, look?: string, busy?: boolean}} props
 *   `look` is any of `primary`, `quiet` and `large`.
 */
export function Button({ label, look, busy, children, ...rest }) {
  const classes = look ? `button ${look}` : "button";
  return (
    <button type="button" class={classes} aria-disabled={busy} {...rest}>
      {label ?? children}
    </button>
  );
}
