/**
 * Three digits by which an owner and someone at the locked door, who may have no name, know each
 * other.
 * @param {string} player
 */
export const waitingNumber = (player) =>
  100 + [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 900, 0);
