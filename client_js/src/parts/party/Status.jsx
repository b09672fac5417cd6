import { Emoji } from "../../ui/Emoji.jsx";
import "./Status.css";

/**
 * How things stand, with a picture for someone who can't read.
 * @param {{emoji: string, heading: string, detail?: string}} props
 */
export function Status({ emoji, heading, detail }) {
  return (
    <div class="party-status">
      <span>
        <Emoji of={emoji} />
      </span>
      <h2 aria-live="polite">{heading}</h2>
      {detail && <p class="soft">{detail}</p>}
    </div>
  );
}
