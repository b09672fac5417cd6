export const wall = {
  "door.locked":
    "Diese Lobby ist abgeschlossen, niemand Neues kann mitspielen. Bitte die Leitung, dich hereinzulassen.",
  "door.banned": "Die Leitung dieser Lobby hat dich gesperrt. Du kannst nur zuschauen.",
};
