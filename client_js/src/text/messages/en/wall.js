export const wall = {
  "door.locked": "This lobby is locked, so nobody new can play. Ask its host to let you in.",
  "door.banned": "This lobby's host has banned you, so you can only watch.",
};
