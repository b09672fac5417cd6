/** @import { ComponentChildren } from "preact" */
import "./Sign.css";

/**
 * How things stand, with a picture for someone who can't read.
 * @param {{emoji: string, heading: string, children?: ComponentChildren}} props
 */
export function Sign({ emoji, heading, children }) {
  return (
    <div class="party-sign">
      <span aria-hidden="true">{emoji}</span>
      <h2 aria-live="polite">{heading}</h2>
      {children && <p class="soft">{children}</p>}
    </div>
  );
}
