export const partyHost = {};
