// The cards that a page is laid out in, and what goes on them.
/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";
import "./cards.css";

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

/**
 * A card that holds a list. With no rows and no `note`, it is left out.
 * @param {{heading: string, note?: string | false, look?: string, children: ComponentChildren[]}} props
 */
export function Rows({ heading, note, look, children }) {
  if (!note && children.length === 0) return null;
  return (
    <Card heading={heading}>
      {note && <p class="soft">{note}</p>}
      {children.length > 0 && <ul class={look}>{children}</ul>}
    </Card>
  );
}

/**
 * A card that folds away under its heading.
 * @param {{heading: ComponentChildren, open?: boolean, onOpen?: () => void, onClose?: () => void,
 *   children: ComponentChildren}} props
 */
export function Fold({ heading, open, onOpen, onClose, children }) {
  return (
    <details
      class="card fold"
      open={open}
      onToggle={(event) => (event.currentTarget.open ? onOpen : onClose)?.()}
    >
      <summary>{heading}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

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

/**
 * A line of news, which a screen reader reads out when it appears.
 * @param {{text: string, class?: string}} props
 */
export function Notice({ text, class: look }) {
  return (
    <p class={look ? `notice ${look}` : "notice"} role="status">
      {text}
    </p>
  );
}

/**
 * The head of a table. The column at `wide` spans two. `corner` leaves the first one empty.
 * @param {{labels: ComponentChildren[], wide?: number, corner?: boolean, class?: string}} props
 */
export const ColumnHeads = ({ labels, wide, corner, class: look }) => (
  <thead class={look}>
    <tr>
      {corner && <td />}
      {labels.map((label, index) => (
        <th key={index} scope="col" colSpan={index === wide ? 2 : undefined}>
          {label}
        </th>
      ))}
    </tr>
  </thead>
);

/**
 * Takes the focus when it appears: the button that had it is gone, and a screen reader
 * would say nothing.
 * @param {{text: ComponentChildren, as?: "h1" | "h2"}} props
 */
export function FocusedHeading({ text, as: Heading = "h2" }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <Heading ref={heading} tabIndex={-1}>
      {text}
    </Heading>
  );
}
