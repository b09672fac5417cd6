/**
 * The texts that only a party's pages need.
 * @param {string} language
 */
export async function partyTexts(language) {
  const [{ party }, { partyHost }] = await Promise.all([
    import(`./messages/${language}/party.js`),
    import(`./messages/${language}/party_host.js`),
  ]);
  return { ...party, ...partyHost };
}
