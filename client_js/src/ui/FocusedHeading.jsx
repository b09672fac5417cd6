import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Takes the focus when it appears: the button that had it is gone, and a screen reader
 * would say nothing.
 * @param {{text: string, as?: "h1" | "h2"}} props
 */
export function FocusedHeading({ text, as: Heading = "h2" }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus(), [text]);
  return (
    <Heading ref={heading} tabIndex={-1}>
      {text}
    </Heading>
  );
}
