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
