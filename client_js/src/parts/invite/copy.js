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

/**
 * Opens the device's share sheet. It answers false if that failed, so that the caller can copy.
 * @param {ShareData} data
 */
export async function openShareSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The first is a change of mind, and the second a tap while the sheet is opening.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
  }
}
