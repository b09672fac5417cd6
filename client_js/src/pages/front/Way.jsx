/** @import { ComponentProps } from "preact" */
import { Picture } from "./Picture.jsx";
import "./Way.css";

/**
 * One way into a game, as a block to press.
 * @param {{picture: ComponentProps<typeof Picture>["of"], label: string, big?: boolean,
 *   busy?: boolean, expanded?: boolean, onClick: () => void}} props
 */
export function Way({ picture, label, big, busy, expanded, onClick }) {
  return (
    <button
      type="button"
      class={big ? "way big" : `way ${picture}`}
      aria-disabled={busy}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Picture of={picture} />
      <span>{label}</span>
    </button>
  );
}
