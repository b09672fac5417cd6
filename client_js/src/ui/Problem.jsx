/**
 * What is wrong with a form, beside it.
 * @param {{text: string}} props
 */
export function Problem({ text }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
