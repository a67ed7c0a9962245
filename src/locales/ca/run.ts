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

  otherLanguage: "El meu programa és en C, C++ o Java",
  myLanguage: "El meu llenguatge",
  myComputer: "El meu ordinador",
  makeFolder: (file) => `Crea una carpeta nova i desa-hi el programa com a ${file}.`,
  nameClass: "Anomena Main la seva classe i treu-ne la línia package, si n'hi ha.",
  saveInputs: (first) =>
    `Baixa l'entrada i, si és un zip, descomprimeix-lo. Mou ${first}, i els altres si n'hi ha, a aquesta carpeta.`,
  openTerminal: {
    Windows:
      "Obre la carpeta a l'Explorador de fitxers. Fes clic a la barra d'adreces, escriu cmd i prem Retorn. S'obre un terminal.",
    macOS: "Obre l'aplicació Terminal. Escriu cd i un espai, arrossega la carpeta a la finestra i prem Retorn.",
    Linux: "Obre la carpeta, fes clic dret en un espai buit i tria Obre en un terminal.",
  },
  compile: "Enganxa-hi això i prem Retorn. Compila el programa i, si tot va bé, no escriu res.",
  ifNotFound: "Si no es troba l'ordre:",
  installJava: "instal·la un JDK, per exemple des d'adoptium.net, i torna a obrir el terminal.",
  installCompiler: {
    Windows:
      "instal·la GCC, per exemple des de winlibs.com, afegeix-ne la carpeta bin al PATH i torna a obrir el terminal.",
    macOS: "executa abans xcode-select --install i torna-ho a provar.",
    Linux: "instal·la gcc i g++. A l'Ubuntu, executa sudo apt install build-essential i torna-ho a provar.",
  },
  runAll: (first) =>
    `Després, això. Executa el programa amb cada entrada i desa el que escriu a ${first}, i així successivament. Si no acaba, prem Ctrl+C.`,
  copy: "Copia",
  saveInput: "Desa la meva entrada",
  checkOutput: "Obre aquest fitxer a «La meva sortida».",
};
