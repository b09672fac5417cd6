export const me = {
  "me.title": "Je apparaten",
  "me.here": "Op dit apparaat",
  "me.nameless": "Nog geen naam",
  "me.count.seats": { one: "plek", other: "plekken" },
  "me.count.lobbies": { one: "lobby", other: "lobby’s" },
  "me.count.matches": { one: "spel", other: "spellen" },
  "me.count.streak": { one: "dag op rij", other: "dagen op rij" },
  "me.send": "Neem alles mee",
  "me.send.about":
    "Je naam, plekken, lobby’s, records en reeks gaan naar je andere apparaat. Ze blijven ook hier.",
  "me.send.make": "Mijn code tonen",
  "me.send.how": "Scan dit met je andere apparaat, of typ daar de code op {address}.",
  "me.send.qr": "QR-code voor je andere apparaat",
  "me.send.left": {
    one: "Werkt één keer, nog {count} minuut",
    other: "Werkt één keer, nog {count} minuten",
  },
  "me.send.private": "Houd hem voor jezelf: wie hem gebruikt, kan als jou spelen.",
  "me.send.link": "Of open daar deze link",
  "me.send.withdraw": "Deze code intrekken",
  "me.ending.taken": "Je andere apparaat heeft alles opgehaald. De code werkt niet meer.",
  "me.ending.expired": "Die code is verlopen. Je kunt een nieuwe maken.",
  "me.ending.withdrawn": "Die code is ingetrokken. Niemand kan hem nog gebruiken.",
  "me.receive": "Ergens anders gespeeld?",
  "me.receive.how": "Open op dat apparaat {address} en kies ‘Mijn code tonen’.",
  "me.receive.given":
    "Als deze code van je eigen apparaat komt, haal je met één tik je naam, plekken en records hierheen.",
  "me.receive.label": "Code van je andere apparaat",
  "me.receive.submit": "Hierheen halen",
  "me.problem.bad_code":
    "De code moet 16 letters en cijfers hebben, zonder A, E, I, O, U, 0 of 1. Kijk het na op je andere apparaat.",
  "me.problem.unknown":
    "Die code is fout of verlopen. Kijk hem na, of maak een nieuwe op je andere apparaat.",
  "me.problem.used": "Die code is al gebruikt. Maak een nieuwe op je andere apparaat.",
  "me.problem.unreadable":
    "Wat aankwam is onleesbaar, dus er is niets veranderd. Laad de pagina op beide apparaten opnieuw en maak een nieuwe code.",
  "me.problem.busy":
    "Er waren te veel pogingen vanaf je netwerk. Wacht een minuut en probeer het opnieuw.",
  "me.problem.offline": "De server antwoordt niet. Er is niets kwijt: probeer het zo opnieuw.",
  "me.problem.too_big":
    "Je hebt meer dan een code kan meenemen. Bewaar een bestand en laad het op je andere apparaat.",
  "me.replace": "De speler op dit apparaat vervangen?",
  "me.replace.warning":
    "De plekken en lobby’s die hier nu zijn gaan verloren, tenzij je ze eerst in een bestand bewaart. De beste records en de reeks blijven.",
  "me.replace.incoming": "Komt aan",
  "me.replace.save": "Eerst een bestand bewaren",
  "me.replace.no": "Nu niet",
  "me.replace.yes": "Vervangen",
  "me.waiting": "Er is niets veranderd. Wat aankwam ({name}) wacht hier tot je beslist.",
  "me.waiting.look": "Nog eens kijken",
  "me.waiting.discard": "Weggooien",
  "me.arrived": "Alles is er",
  "me.arrived.for_now":
    "De opslag van deze browser is geblokkeerd of vol, dus hij vergeet je misschien als je de pagina sluit.",
  "me.arrived.play": "Naar mijn spellen",
  "me.file": "Bewaar een reserve",
  "me.file.about":
    "Een browser kan wissen wat hij bewaart. Een bestand brengt alles terug, dus houd het voor jezelf, als een sleutel.",
  "me.file.save": "Bestand bewaren",
  "me.file.load": "Bestand laden",
  "me.file.saved": "Je vindt ‘{file}’ bij je downloads.",
  "me.flaw.foreign":
    "‘{file}’ is geen bestand dat op deze pagina is bewaard. Er is niets veranderd.",
  "me.flaw.damaged":
    "‘{file}’ is beschadigd of bewerkt. Er is niets veranderd. Probeer een andere kopie.",
  "me.flaw.newer":
    "‘{file}’ komt van een nieuwere Shutbox. Er is niets veranderd. Laad de pagina opnieuw en probeer het nog eens.",
  "me.flaw.unread": "De browser kon ‘{file}’ niet openen. Er is niets veranderd.",
};
