/** What a browser that can't run the page is told. The build puts these where no bundle is needed. */

export const NO_SCRIPT = {
  en: "Shutbox needs JavaScript. Turn it on, then reload this page.",
  de: "Shutbox braucht JavaScript. Schalte es ein und lade die Seite neu.",
  es: "Shutbox necesita JavaScript. Actívalo y recarga la página.",
  fr: "Shutbox a besoin de JavaScript. Active-le, puis recharge la page.",
  nl: "Shutbox heeft JavaScript nodig. Zet het aan en laad de pagina opnieuw.",
};

export const TOO_OLD = {
  en: "This browser is too old for Shutbox. Update it, or use another device.",
  de: "Dieser Browser ist zu alt für Shutbox. Aktualisiere ihn oder nimm ein anderes Gerät.",
  es: "Este navegador es demasiado antiguo para Shutbox. Actualízalo o usa otro dispositivo.",
  fr: "Ce navigateur est trop ancien pour Shutbox. Mets-le à jour ou utilise un autre appareil.",
  nl: "Deze browser is te oud voor Shutbox. Werk hem bij of gebruik een ander apparaat.",
};
