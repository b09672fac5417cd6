export const wall = {
  "door.locked":
    "Diese Lobby ist abgeschlossen, du kannst nur zuschauen. Bitte die Leitung, dich hereinzulassen.",
  "door.banned": "Die Leitung dieser Lobby hat dich gesperrt. Du kannst nur zuschauen.",
  "wall.join": "Scannen und mitspielen",
  "wall.empty": "Hier erscheinen die Spiele, sobald sie starten.",
  "wall.more": { one: "{count} weiteres Spiel läuft", other: "{count} weitere Spiele laufen" },
  "wall.standings": "Tabelle",
  "wall.results": "Neueste Ergebnisse",
  "wall.games": "Mach mit",
  "wall.won": "Gewonnen von",
  "wall.no_winner": "Niemand gewinnt",
  "result.stopped": "Die Leitung der Lobby hat das Spiel beendet",
  "stopped.unplayed":
    "Es hatte noch nicht begonnen, also gibt es weder Ergebnis noch Wiederholung.",
  "stopped.uncounted": "Es zählt weder für die Tabelle noch für Rekorde.",
  "stopped.no_rolls": "Es wurde nicht gewürfelt.",
  "sit.given": "Hier heißt du {name}.",
  "call.asked": "Alle sind zu „{title}“ eingeladen.",
  "call.go": "Los geht’s",
  "call.stay": "Jetzt nicht",
};
