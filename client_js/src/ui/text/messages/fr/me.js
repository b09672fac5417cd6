export const me = {
  "me.title": "Tes appareils",
  "me.here": "Sur cet appareil",
  "me.nameless": "Pas encore de nom",
  "me.count.seats": { one: "place", other: "places" },
  "me.count.lobbies": { one: "salon", other: "salons" },
  "me.count.matches": { one: "partie", other: "parties" },
  "me.count.streak": { one: "jour de suite", other: "jours de suite" },
  "me.send": "Emporte tout avec toi",
  "me.send.about":
    "Ton nom, tes places, tes salons, tes records et ta série passent sur ton autre appareil. Ils restent aussi ici.",
  "me.send.make": "Afficher mon code",
  "me.send.how": "Scanne ceci avec ton autre appareil, ou tapes-y le code sur {address}.",
  "me.send.qr": "Code QR pour ton autre appareil",
  "me.send.left": {
    one: "Valable une fois, encore {count} minute",
    other: "Valable une fois, encore {count} minutes",
  },
  "me.send.private": "Garde-le pour toi : qui l’utilise peut jouer à ta place.",
  "me.send.link": "Ou ouvres-y ce lien",
  "me.send.withdraw": "Annuler ce code",
  "me.ending.taken": "Ton autre appareil a tout récupéré. Le code ne marche plus.",
  "me.ending.expired": "Ce code a expiré. Tu peux en créer un autre.",
  "me.ending.withdrawn": "Ce code est annulé. Plus personne ne peut l’utiliser.",
  "me.receive": "Tu as joué ailleurs ?",
  "me.receive.how": "Sur l’autre appareil, ouvre {address} et choisis « Afficher mon code ».",
  "me.receive.given":
    "Si ce code vient de ton propre appareil, un geste amène ici ton nom, tes places et tes records.",
  "me.receive.label": "Code de ton autre appareil",
  "me.receive.submit": "Tout amener ici",
  "me.problem.bad_code":
    "Le code doit avoir 16 lettres et chiffres, sans A, E, I, O, U, 0 ni 1. Vérifie-le sur ton autre appareil.",
  "me.problem.unknown":
    "Ce code est faux ou a expiré. Vérifie-le, ou crées-en un autre sur ton autre appareil.",
  "me.problem.used": "Ce code a déjà servi. Crées-en un autre sur ton autre appareil.",
  "me.problem.unreadable":
    "Ce qui est arrivé est illisible, donc rien n’a changé. Recharge la page sur les deux appareils et crée un autre code.",
  "me.problem.busy":
    "Il y a eu trop d’essais depuis ton réseau. Attends une minute, puis réessaie.",
  "me.problem.offline": "Le serveur ne répond pas. Rien n’est perdu : réessaie dans un instant.",
  "me.problem.too_big":
    "Tu as plus qu’un code ne peut porter. Enregistre un fichier et charge-le sur ton autre appareil.",
  "me.replace": "Remplacer le joueur de cet appareil ?",
  "me.replace.warning":
    "Les places et les salons qui sont ici seront perdus, sauf si tu les enregistres d’abord dans un fichier. Les meilleurs records et la série sont gardés.",
  "me.replace.incoming": "Arrive",
  "me.replace.save": "Enregistrer d’abord un fichier",
  "me.replace.no": "Pas maintenant",
  "me.replace.yes": "Remplacer",
  "me.waiting": "Rien n’a changé. Ce qui est arrivé ({name}) attend ici ta décision.",
  "me.waiting.look": "Revoir",
  "me.waiting.discard": "Le jeter",
  "me.arrived": "Tout est là",
  "me.arrived.for_now":
    "Le stockage de ce navigateur est bloqué ou plein : il risque de t’oublier à la fermeture de la page.",
  "me.arrived.play": "Voir mes parties",
  "me.file": "Garde un double",
  "me.file.about":
    "Un navigateur peut effacer ce qu’il garde. Un fichier ramène tout, alors garde-le pour toi, comme une clé.",
  "me.file.save": "Enregistrer un fichier",
  "me.file.load": "Charger un fichier",
  "me.file.saved": "Cherche « {file} » dans tes téléchargements.",
  "me.flaw.foreign": "« {file} » n’est pas un fichier enregistré sur cette page. Rien n’a changé.",
  "me.flaw.damaged":
    "« {file} » est abîmé ou a été modifié. Rien n’a changé. Essaie une autre copie.",
  "me.flaw.newer":
    "« {file} » vient d’un Shutbox plus récent. Rien n’a changé. Recharge la page et réessaie.",
  "me.flaw.unread": "Le navigateur n’a pas pu ouvrir « {file} ». Rien n’a changé.",
};
