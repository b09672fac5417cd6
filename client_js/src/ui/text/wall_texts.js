/**
 * The texts of a hosted lobby that walls, tables and parties need too.
 * @param {string} language
 */
export const wallTexts = async (language) => (await import(`./messages/${language}/wall.js`)).wall;
