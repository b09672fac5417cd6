export const me = {
  "me.title": "Your devices",
  "me.here": "On this device",
  "me.nameless": "No name yet",
  "me.count.seats": { one: "seat", other: "seats" },
  "me.count.lobbies": { one: "lobby", other: "lobbies" },
  "me.count.matches": { one: "match", other: "matches" },
  "me.count.streak": { one: "day streak", other: "day streak" },
  "me.send": "Take it with you",
  "me.send.about":
    "Your name, seats, lobbies, records and streak go to your other device. They stay here too.",
  "me.send.make": "Show my code",
  "me.send.how": "Scan this with your other device, or type the code there at {address}.",
  "me.send.qr": "QR code for your other device",
  "me.send.left": {
    one: "Works once, for {count} more minute",
    other: "Works once, for {count} more minutes",
  },
  "me.send.private": "Keep it to yourself: whoever uses it can play as you.",
  "me.send.link": "Or open this link there",
  "me.send.withdraw": "Cancel this code",
  "me.ending.taken": "Your other device has picked it up. The code won’t work again.",
  "me.ending.expired": "That code has run out. You can make a new one.",
  "me.ending.withdrawn": "That code is cancelled. Nobody can use it now.",
  "me.receive": "Played somewhere else?",
  "me.receive.how": "On that device, open {address} and choose “Show my code”.",
  "me.receive.given":
    "If this code is from your own device, one tap brings your name, seats and records here.",
  "me.receive.label": "Code from your other device",
  "me.receive.submit": "Bring it here",
  "me.problem.bad_code":
    "The code should have 16 letters and digits, with no A, E, I, O, U, 0 or 1. Check it on your other device.",
  "me.problem.unknown":
    "That code is wrong, or has run out. Check it, or make a new one on your other device.",
  "me.problem.used": "That code has been used. Make a new one on your other device.",
  "me.problem.unreadable":
    "What came can’t be read, so nothing has changed. Reload the page on both devices, and make a new code.",
  "me.problem.busy":
    "There have been too many tries from your network. Wait a minute, then try again.",
  "me.problem.offline": "The server isn’t answering. Nothing is lost: try again in a moment.",
  "me.problem.too_big":
    "You have more than a code can carry. Save a file, and load it on your other device.",
  "me.replace": "Replace the player on this device?",
  "me.replace.warning":
    "The seats and lobbies that are here now will be lost, unless you save them to a file first. The better records and the streak are kept.",
  "me.replace.incoming": "Arriving",
  "me.replace.save": "Save a file first",
  "me.replace.no": "Not now",
  "me.replace.yes": "Replace",
  "me.waiting": "Nothing has changed. What arrived ({name}) waits here until you decide.",
  "me.waiting.look": "Look again",
  "me.waiting.discard": "Throw it away",
  "me.arrived": "It’s all here",
  "me.arrived.for_now":
    "This browser’s storage is blocked or full, so it may forget you when this page closes.",
  "me.arrived.play": "Go to my games",
  "me.file": "Keep a spare",
  "me.file.about":
    "A browser may erase what it keeps. A file brings it all back, so keep it to yourself, like a key.",
  "me.file.save": "Save a file",
  "me.file.load": "Load a file",
  "me.file.saved": "Look for “{file}” in your downloads.",
  "me.flaw.foreign": "“{file}” is not a file that was saved on this page. Nothing has changed.",
  "me.flaw.damaged": "“{file}” is damaged, or was edited. Nothing has changed. Try another copy.",
  "me.flaw.newer":
    "“{file}” is from a newer Shutbox than this one. Nothing has changed. Reload the page and try again.",
  "me.flaw.unread": "The browser couldn’t open “{file}”. Nothing has changed.",
};
