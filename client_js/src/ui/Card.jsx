/** @import { ComponentChildren } from "preact" */

/**
 * A card with a heading, which also names it for a screen reader.
 * @param {{heading: string, class?: string, children: ComponentChildren}} props
 */
export function Card({ heading, class: look, children }) {
  return (
    <section class={look ? `card ${look}` : "card"} aria-label={heading}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}
