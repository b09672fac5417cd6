/**
 * The texts that only a lobby's own pages need.
 * @param {string} language
 */
export const clubTexts = async (language) => (await import(`./messages/${language}/club.js`)).club;
