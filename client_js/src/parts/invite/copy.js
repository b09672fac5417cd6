/**
 * Copies a field's text, and leaves it selected for whoever must copy it by hand.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}
