/** @import { ComponentChildren } from "preact" */
import { root } from "../client/site.js";
import { go } from "./navigation.js";

/** @param {{to: string, class?: string, children: ComponentChildren}} props */
export function Link({ to, ...rest }) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={root + to} onClick={follow} {...rest} />;
}

/** @param {{to: string, label: string, look?: string}} props As for a `Button`. */
export const LinkButton = ({ to, label, look }) => (
  <Link to={to} class={look ? `button ${look}` : "button"}>
    {label}
  </Link>
);
