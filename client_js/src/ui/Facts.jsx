/** @import { ComponentChildren } from "preact" */

/**
 * Values, each beside its label. With `soft`, the labels are fainter.
 * @param {{rows: ComponentChildren[][], class?: string, soft?: boolean}} props
 */
export function Facts({ rows, class: look = "facts", soft }) {
  return (
    <dl class={look}>
      {rows.map(([label, value], index) => (
        <div key={index}>
          <dt class={soft ? "soft" : undefined}>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
