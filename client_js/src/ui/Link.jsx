/** @import { ComponentChildren } from "preact" */
import { root } from "../client/site.js";
import { go } from "./navigation.js";

/**
 * @param {{to: string, class?: string, onClickCapture?: () => void,
 *   children: ComponentChildren}} props
 */
export function Link({ to, ...rest }) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={root + to} onClick={follow} {...rest} />;
}
