export const LONGEST_NAME = 24;
export const LONGEST_TITLE = 60;
export const LONGEST_ABOUT = 200;
export const LONGEST_LOBBY = 40;

/**
 * Counts as a person does, unlike `maxlength`, which would cut an emoji in half.
 * A browser that can't count so leaves the question to the server.
 * @param {string} text
 * @param {number} limit
 */
export const isLongerThan = (text, limit) =>
  "Segmenter" in Intl && [...new Intl.Segmenter().segment(text)].length > limit;
