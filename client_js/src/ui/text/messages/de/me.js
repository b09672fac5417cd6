export const me = {
  "me.title": "Deine Geräte",
  "me.here": "Auf diesem Gerät",
  "me.nameless": "Noch ohne Namen",
  "me.count.seats": { one: "Platz", other: "Plätze" },
  "me.count.lobbies": { one: "Lobby", other: "Lobbys" },
  "me.count.matches": { one: "Spiel", other: "Spiele" },
  "me.count.streak": { one: "Tag in Folge", other: "Tage in Folge" },
  "me.send": "Nimm alles mit",
  "me.send.about":
    "Dein Name, deine Plätze, Lobbys, Rekorde und deine Serie kommen auf dein anderes Gerät. Hier bleiben sie auch.",
  "me.send.make": "Meinen Code zeigen",
  "me.send.how": "Scanne das mit deinem anderen Gerät oder tippe dort den Code auf {address} ein.",
  "me.send.qr": "QR-Code für dein anderes Gerät",
  "me.send.left": {
    one: "Gilt einmal, noch {count} Minute",
    other: "Gilt einmal, noch {count} Minuten",
  },
  "me.send.private": "Behalte ihn für dich: Wer ihn benutzt, kann als du spielen.",
  "me.send.link": "Oder öffne dort diesen Link",
  "me.send.withdraw": "Code zurückziehen",
  "me.ending.taken": "Dein anderes Gerät hat alles abgeholt. Der Code gilt nicht mehr.",
  "me.ending.expired": "Der Code ist abgelaufen. Du kannst einen neuen erstellen.",
  "me.ending.withdrawn": "Der Code ist zurückgezogen. Niemand kann ihn mehr benutzen.",
  "me.receive": "Schon woanders gespielt?",
  "me.receive.how": "Öffne auf dem anderen Gerät {address} und wähle „Meinen Code zeigen“.",
  "me.receive.given":
    "Wenn der Code von deinem eigenen Gerät ist, holt ein Tipp deinen Namen, deine Plätze und Rekorde hierher.",
  "me.receive.label": "Code von deinem anderen Gerät",
  "me.receive.submit": "Hierher holen",
  "me.problem.bad_code":
    "Der Code muss 16 Buchstaben und Ziffern haben, ohne A, E, I, O, U, 0 und 1. Sieh auf deinem anderen Gerät nach.",
  "me.problem.unknown":
    "Der Code ist falsch oder abgelaufen. Prüfe ihn oder erstelle auf deinem anderen Gerät einen neuen.",
  "me.problem.used": "Der Code wurde schon benutzt. Erstelle auf deinem anderen Gerät einen neuen.",
  "me.problem.unreadable":
    "Was ankam, ist nicht lesbar, also bleibt alles, wie es war. Lade die Seite auf beiden Geräten neu und erstelle einen neuen Code.",
  "me.problem.busy":
    "Aus deinem Netz kamen zu viele Versuche. Warte eine Minute und versuch es noch einmal.",
  "me.problem.offline":
    "Der Server antwortet nicht. Nichts ist verloren: Versuch es gleich noch einmal.",
  "me.problem.too_big":
    "Du hast mehr, als ein Code tragen kann. Speichere eine Datei und lade sie auf deinem anderen Gerät.",
  "me.replace": "Den Spieler auf diesem Gerät ersetzen?",
  "me.replace.warning":
    "Die Plätze und Lobbys, die jetzt hier sind, gehen verloren, wenn du sie nicht vorher in einer Datei speicherst. Die besseren Rekorde und die Serie bleiben.",
  "me.replace.incoming": "Kommt an",
  "me.replace.save": "Erst als Datei speichern",
  "me.replace.no": "Jetzt nicht",
  "me.replace.yes": "Ersetzen",
  "me.waiting":
    "Nichts hat sich geändert. Was ankam ({name}), wartet hier, bis du dich entscheidest.",
  "me.waiting.look": "Noch mal ansehen",
  "me.waiting.discard": "Verwerfen",
  "me.arrived": "Alles ist da",
  "me.arrived.for_now":
    "Der Speicher dieses Browsers ist gesperrt oder voll. Er vergisst dich vielleicht, wenn du die Seite schließt.",
  "me.arrived.play": "Zu meinen Spielen",
  "me.file": "Eine Kopie für alle Fälle",
  "me.file.about":
    "Ein Browser kann löschen, was er speichert. Eine Datei bringt alles zurück, also hüte sie wie einen Schlüssel.",
  "me.file.save": "Datei speichern",
  "me.file.load": "Datei laden",
  "me.file.saved": "Du findest „{file}“ in deinen Downloads.",
  "me.flaw.foreign": "„{file}“ wurde nicht auf dieser Seite gespeichert. Nichts hat sich geändert.",
  "me.flaw.damaged":
    "„{file}“ ist beschädigt oder wurde bearbeitet. Nichts hat sich geändert. Versuch eine andere Kopie.",
  "me.flaw.newer":
    "„{file}“ stammt von einer neueren Shutbox. Nichts hat sich geändert. Lade die Seite neu und versuch es noch einmal.",
  "me.flaw.unread": "Der Browser konnte „{file}“ nicht öffnen. Nichts hat sich geändert.",
};
