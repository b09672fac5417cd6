/**
 * The `pt` of `pt-BR`.
 * @param {string} tag
 */
const baseOf = (tag) => tag.split("-")[0].toLowerCase();

/**
 * @param {readonly string[]} wanted Tags such as `de-AT`, the best first.
 * @param {string[]} available
 */
export function bestLanguage(wanted, available) {
  const matches = wanted.flatMap((tag) => [
    ...available.filter((language) => language.toLowerCase() === tag.toLowerCase()),
    ...available.filter((language) => baseOf(language) === baseOf(tag)),
  ]);
  return matches[0] ?? "en";
}

/**
 * The language with the reader's own region, since Mexico writes 7.4 where Spain writes 7,4.
 * @param {string} language
 * @param {readonly string[]} wanted
 */
export const regionalLocale = (language, wanted) =>
  wanted
    .map((tag) => /^[a-z]{2,3}-([a-z]{2}|\d{3})\b/.exec(tag.toLowerCase())?.[0])
    .find((tag) => tag?.startsWith(`${language}-`)) ?? language;
