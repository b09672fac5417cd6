/** @import { ComponentChildren } from "preact" */
import "./Fold.css";

/**
 * A card that folds away under its heading.
 * @param {{heading: string, open?: boolean, children: ComponentChildren}} props
 */
export function Fold({ heading, open, children }) {
  return (
    <details class="card fold" open={open}>
      <summary>{heading}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
