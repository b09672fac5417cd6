/** @import { ComponentChildren } from "preact" */
import "./PlayLayout.css";

/**
 * A player's screen: how things stand on `top`, their `box`, what `acts` on it, and then the rest.
 * @param {Record<"top" | "box" | "acts" | "children", ComponentChildren>} props
 */
export function PlayLayout({ top, box, acts, children }) {
  return (
    <div class="party-play">
      <div class="party-top">{top}</div>
      {box}
      <div class="party-acts">{acts}</div>
      <div class="party-more stack">{children}</div>
    </div>
  );
}
