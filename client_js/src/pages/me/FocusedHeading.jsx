import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Heads what has taken the place of the control that was pressed, and so takes the focus too.
 * @param {{text: string}} props
 */
export function FocusedHeading({ text }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus(), [text]);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}
