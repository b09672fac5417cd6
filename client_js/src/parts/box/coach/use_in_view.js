import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Scrolls just far enough to show an element, and back when it goes, unless the reader has
 * scrolled meanwhile.
 * @param {unknown} content Whatever changes the element's height.
 */
export function useInView(content) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const before = scrollY;
    element.current?.scrollIntoView({ block: "nearest" });
    const after = scrollY;
    return () => {
      if (scrollY === after) scrollTo(0, before);
    };
  }, [content]);
  return element;
}
