import "./Status.css";

/**
 * How things stand, with a picture for someone who can't read.
 * @param {{emoji: string, heading: string, detail?: string}} props
 */
export function Status({ emoji, heading, detail }) {
  return (
    <div class="party-status">
      <span aria-hidden="true">{emoji}</span>
      <h2 aria-live="polite">{heading}</h2>
      {detail && <p class="soft">{detail}</p>}
    </div>
  );
}
