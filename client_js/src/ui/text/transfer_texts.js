/**
 * The texts of the page that moves a person to another device.
 * @param {string} language
 */
export const transferTexts = async (language) => (await import(`./messages/${language}/me.js`)).me;
