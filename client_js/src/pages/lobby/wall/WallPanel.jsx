/** @import { ComponentChildren } from "preact" */
import "./WallPanel.css";

/**
 * A list that shows as many whole rows as it has room for.
 * @param {{heading: string, kind: "games" | "league" | "results", children: ComponentChildren}} props
 */
export function WallPanel({ heading, kind, children }) {
  return (
    <section class={`wall-panel wall-${kind}`} aria-label={heading}>
      <h2>{heading}</h2>
      <ol>{children}</ol>
    </section>
  );
}
