/**
 * The texts that only the daily box needs.
 * @param {string} language
 */
export const dailyTexts = async (language) =>
  (await import(`./messages/${language}/daily.js`)).daily;
