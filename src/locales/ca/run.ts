import type * as en from "../en/run.ts";

export const run: typeof en.run = {
  yourProgram: "El teu programa",
  writtenIn: "Escrit en",
  placeholder: {
    python: "# Llegeix amb input() i escriu amb print().",
    javascript: '// Llegeix amb require("fs").readFileSync(0, "utf8") i escriu amb console.log().',
  },
  save: "Desa com a fitxer",
  undo: "Recupera el meu programa",
  notRunnable: (name) => `Aquí no es pot executar ${name}. Aquesta pàgina executa Python (.py) i JavaScript (.js).`,

  test: "Prova el meu programa",
  runOnInput: "Executa amb la meva entrada",
  stop: "Atura",
  stopped: "Aturat.",
  running: "Executant",
  report: "Informe",
  outdated: "Aquest informe és anterior al teu últim canvi.",
  useInput: "Fes-la servir com a entrada",

  downloading: (received, total) =>
    `Baixant el que executa el teu programa, només aquest cop: ${received} de ${total}…`,
  starting: "Iniciant…",
  slow: "Una execució triga molt. Si pot ser un bucle infinit, la pots aturar.",
  cannotLoad: (cause) =>
    `No s'ha pogut carregar el que executa el teu programa (${cause}). Comprova la connexió i torna-ho a provar.`,
  noReply: "ha trigat massa",

  notJudged: "Sense avaluar: el navegador ha arribat al seu propi límit",
  outOfMemory:
    "El programa necessitava més memòria de la que pot donar aquest navegador. Hi ha cap llista que creixi en un bucle infinit?",
  outOfStack:
    "La recursió és més profunda del que permet aquest navegador. Comprova que arriba a un cas base. Si hi arriba, fes servir un bucle o executa el programa al teu ordinador.",
  noFeature:
    "El programa fa servir alguna cosa que el navegador no té, com ara un mòdul que no és de la biblioteca estàndard. Comprova com n'has escrit el nom. Si és correcte, prescindeix-ne o executa el programa al teu ordinador.",
};
