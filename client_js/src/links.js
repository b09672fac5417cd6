/**
 * The table code in whatever a person typed or pasted, be it a code or a whole link.
 * @param {string} text
 * @returns {string | null}
 */
export function codeIn(text) {
  const typed = /\/t\/([^/?#]+)/.exec(text)?.[1] ?? text;
  const code = typed
    .normalize("NFKC")
    .replace(/%20|[\s\p{Pd}]/gu, "")
    .toUpperCase();
  return /^[A-Z0-9]{8}$/.test(code) ? code : null;
}

/**
 * A code in two halves, which is easier to read aloud.
 * @param {string} code
 */
export const spacedCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** @param {string} link */
export const opensOnlyHere = (link) =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);

/**
 * A lobby's name as the address has it, which the server has yet to fold.
 * @param {string} segment
 */
export function lobbyIn(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** @param {string} name */
export const lobbyPath = (name) => `l/${encodeURIComponent(name)}`;

/**
 * Whether an address can carry this name to the server, which judges the rest.
 * @param {string} name
 */
export const fitsInAddress = (name) => !/[/\\?#%]|^\.*$/.test(name);
