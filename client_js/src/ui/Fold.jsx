/** @import { ComponentChildren } from "preact" */
import "./Fold.css";

/**
 * A card that folds away under its heading.
 * @param {{heading: string, open?: boolean, onClose?: () => void,
 *   children: ComponentChildren}} props
 */
export function Fold({ heading, open, onClose, children }) {
  return (
    <details
      class="card fold"
      open={open}
      onToggle={(event) => event.currentTarget.open || onClose?.()}
    >
      <summary>{heading}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
