export const wall = {
  "door.locked":
    "Ce salon est verrouillé : personne de nouveau ne peut jouer. Demande à son hôte de te laisser entrer.",
  "door.banned": "L’hôte de ce salon t’en a interdit l’accès. Tu peux seulement regarder.",
};
