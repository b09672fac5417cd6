export const me = {
  "me.title": "Tus dispositivos",
  "me.here": "En este dispositivo",
  "me.nameless": "Aún sin nombre",
  "me.count.seats": { one: "asiento", other: "asientos" },
  "me.count.lobbies": { one: "sala", other: "salas" },
  "me.count.matches": { one: "partida", other: "partidas" },
  "me.count.streak": { one: "día seguido", other: "días seguidos" },
  "me.send": "Llévatelo contigo",
  "me.send.about":
    "Tu nombre, asientos, salas, récords y racha pasan a tu otro dispositivo. También se quedan aquí.",
  "me.send.make": "Mostrar mi código",
  "me.send.how": "Escanea esto con tu otro dispositivo, o escribe allí el código en {address}.",
  "me.send.qr": "Código QR para tu otro dispositivo",
  "me.send.left": {
    one: "Sirve una vez, durante {count} minuto más",
    other: "Sirve una vez, durante {count} minutos más",
  },
  "me.send.private": "No lo compartas: quien lo use podrá jugar como tú.",
  "me.send.link": "O abre allí este enlace",
  "me.send.withdraw": "Anular este código",
  "me.ending.taken": "Tu otro dispositivo ya lo ha recogido. El código ya no sirve.",
  "me.ending.expired": "Ese código ha caducado. Puedes crear otro.",
  "me.ending.withdrawn": "Ese código está anulado. Ya nadie puede usarlo.",
  "me.receive": "¿Has jugado en otro sitio?",
  "me.receive.how": "En ese dispositivo, abre {address} y elige «Mostrar mi código».",
  "me.receive.given":
    "Si este código es de tu propio dispositivo, un toque trae aquí tu nombre, asientos y récords.",
  "me.receive.label": "Código de tu otro dispositivo",
  "me.receive.submit": "Traerlo aquí",
  "me.problem.bad_code":
    "El código debe tener 16 letras y cifras, sin A, E, I, O, U, 0 ni 1. Compruébalo en tu otro dispositivo.",
  "me.problem.unknown":
    "Ese código es incorrecto o ha caducado. Compruébalo, o crea otro en tu otro dispositivo.",
  "me.problem.used": "Ese código ya se ha usado. Crea otro en tu otro dispositivo.",
  "me.problem.unreadable":
    "Lo que llegó no se puede leer, así que nada ha cambiado. Recarga la página en ambos dispositivos y crea otro código.",
  "me.problem.busy":
    "Ha habido demasiados intentos desde tu red. Espera un minuto y vuelve a intentarlo.",
  "me.problem.offline":
    "El servidor no responde. No se ha perdido nada: inténtalo de nuevo en un momento.",
  "me.problem.too_big":
    "Tienes más de lo que cabe en un código. Guarda un archivo y cárgalo en tu otro dispositivo.",
  "me.replace": "¿Sustituir al jugador de este dispositivo?",
  "me.replace.warning":
    "Los asientos y salas que hay ahora aquí se perderán, salvo que antes los guardes en un archivo. Se conservan los mejores récords y la racha.",
  "me.replace.incoming": "Llega",
  "me.replace.save": "Guardar antes un archivo",
  "me.replace.no": "Ahora no",
  "me.replace.yes": "Sustituir",
  "me.waiting": "Nada ha cambiado. Lo que llegó ({name}) espera aquí hasta que decidas.",
  "me.waiting.look": "Volver a verlo",
  "me.waiting.discard": "Descartarlo",
  "me.arrived": "Ya está todo aquí",
  "me.arrived.for_now":
    "El almacenamiento de este navegador está bloqueado o lleno, así que puede olvidarte al cerrar la página.",
  "me.arrived.play": "Ir a mis partidas",
  "me.file": "Guarda una copia",
  "me.file.about":
    "Un navegador puede borrar lo que guarda. Un archivo lo recupera todo, así que cuídalo como una llave.",
  "me.file.save": "Guardar un archivo",
  "me.file.load": "Cargar un archivo",
  "me.file.saved": "Busca «{file}» en tus descargas.",
  "me.flaw.foreign": "«{file}» no es un archivo guardado en esta página. Nada ha cambiado.",
  "me.flaw.damaged":
    "«{file}» está dañado o se ha editado. Nada ha cambiado. Prueba con otra copia.",
  "me.flaw.newer":
    "«{file}» es de un Shutbox más reciente que este. Nada ha cambiado. Recarga la página y vuelve a intentarlo.",
  "me.flaw.unread": "El navegador no ha podido abrir «{file}». Nada ha cambiado.",
};
