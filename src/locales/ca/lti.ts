import type * as en from "../en/lti.ts";

const AGAIN = "Torna a obrir l'activitat des del teu curs.";
const SHOW = "Ensenya això a qui administri el lloc del teu curs.";
const COOKIE = `${AGAIN} Si torna a fallar, el navegador bloqueja la galeta d'aquest lloc: obre l'activitat en una finestra nova.`;

export const lti: typeof en.lti = {
  openWindow: "Obre en una finestra nova",
  needsScript: "Aquesta pàgina necessita JavaScript.",
  failedRun:
    "El teu programa ha fallat o ha arribat a un límit amb aquesta entrada, així que el que ha imprès no compta.",
  notices: {
    badLaunch: { title: "S'ha rebutjat aquest accés", advice: SHOW },
    staleLaunch: { title: "S'ha rebutjat aquest accés", advice: AGAIN },
    usedLaunch: { title: "Aquesta pàgina no es pot carregar dues vegades", advice: AGAIN },
    platformRefused: { title: "La plataforma ha rebutjat aquest accés", advice: AGAIN },
    unknownPlatform: { title: "Plataforma desconeguda", advice: SHOW },
    notALaunch: { title: "Aquesta adreça no s'obre directament", advice: "Obre l'activitat des del teu curs." },
    oldLti: { title: "Aquesta eina necessita LTI 1.3", advice: SHOW },
    notSetUp: {
      title: "Aquest enllaç no està configurat",
      advice: "El teu docent ho pot arreglar tornant-ne a seleccionar el contingut.",
    },
    instructorsOnly: {
      title: "Aquesta pàgina és per a docents",
      advice: "El teu rol en aquest curs no et permet obrir-la.",
    },
    launchExpired: { title: "Aquest accés ha caducat", advice: AGAIN },
    launchInvalid: { title: "Aquest accés no és vàlid aquí", advice: AGAIN },
    launchElsewhere: { title: "Aquest accés va començar en un altre navegador", advice: COOKIE },
    sessionExpired: { title: "Aquesta sessió ha caducat", advice: AGAIN },
    sessionInvalid: { title: "Aquesta sessió no és vàlida aquí", advice: AGAIN },
    sessionElsewhere: { title: "Aquesta sessió va començar en un altre navegador", advice: COOKIE },
    otherInputs: {
      title: "Aquesta pàgina no estava al dia",
      advice: "No has gastat cap intent. Comprova que les entrades són les que vas fer servir i torna a lliurar.",
    },
    lastAttempt: {
      title: "És el teu últim intent",
      advice: "No l'has gastat. Torna a lliurar quan el vulguis fer servir.",
    },
    changed: { title: "Aquest exercici ha canviat", advice: `No has gastat cap intent. ${AGAIN}` },
    closed: {
      title: "Aquest exercici s'ha tancat",
      advice: "No has gastat cap intent. Si t'han donat més temps, torna a obrir l'activitat des del teu curs.",
    },
    noAttemptsLeft: { title: "No queden intents", advice: "Es manté la teva millor puntuació." },
    tooLarge: {
      title: "Aquestes sortides són massa llargues",
      advice: "No has gastat cap intent. Busca un bucle que imprimeixi massa.",
    },
    busy: {
      title: "L'eina està ocupada",
      advice: "Torna-ho a provar d'aquí a un moment. Tornar a lliurar les mateixes sortides no gasta cap intent.",
    },
    failed: { title: "Alguna cosa ha fallat", advice: SHOW },
    needsWindow: {
      title: "Aquesta activitat necessita una finestra pròpia",
      advice: "El navegador no li deixa desar una galeta dins d'aquesta pàgina.",
    },
  },
};
