export const wall = {
  "door.locked":
    "Esta sala está cerrada y no puede jugar nadie nuevo. Pide a quien la organiza que te deje entrar.",
  "door.banned": "Quien organiza esta sala te ha vetado, así que solo puedes mirar.",
};
