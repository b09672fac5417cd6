export const wall = {
  "door.locked":
    "Deze lobby is op slot, dus er kan niemand meer bij. Vraag de host om je binnen te laten.",
  "door.banned": "De host van deze lobby heeft je geweerd. Je kunt alleen kijken.",
};
