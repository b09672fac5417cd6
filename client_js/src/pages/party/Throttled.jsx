/** @import { VNode } from "preact" */
import { useEffect, useRef, useState } from "preact/hooks";

const REST_MS = 60;

/**
 * Draws its children at once, but at most once in `REST_MS`. Drawing 200 players for each of 200
 * arrivals would leave a slow computer too far behind its socket.
 * @param {{children: () => VNode}} props
 */
export function Throttled({ children: draw }) {
  const [, wake] = useState({});
  const last = useRef({ draw, drawn: /** @type {VNode | null} */ (null), timer: 0 }).current;
  const wanted = useRef(draw);
  wanted.current = draw;
  useEffect(() => () => clearTimeout(last.timer), []);
  if (!last.timer) {
    last.draw = draw;
    last.drawn = draw();
    last.timer = setTimeout(() => {
      last.timer = 0;
      if (wanted.current !== last.draw) wake({});
    }, REST_MS);
  }
  // Preact passes over an element that it has drawn before.
  return last.drawn;
}
