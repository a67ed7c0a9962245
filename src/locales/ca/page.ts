import type * as en from "../en/page.ts";
import { grammarOf } from "../grammar.ts";

const { plural, list } = grammarOf("ca");

export const page: typeof en.page = {
  language: "Llengua",
  automatic: "Automàtica",
  bytes: (count) => plural(count, "# byte", "# bytes"),

  copied: "Copiat",
  copyByHand: "El porta-retalls no està disponible. Copia això a mà:",
  dismiss: "Tanca",

  dropOr: "Arrossega un fitxer o ",
  openOne: "obre'n un",
  place: (line, column) => `Línia ${line}, columna ${column}`,
  fileTooLarge: (name, size) => `No es pot obrir ${name}. Ocupa ${size} i és massa gran.`,
  fileUnreadable: (name) => `No es pot obrir ${name}. Potser és una carpeta o s'ha mogut.`,
  oneFileOnly: (count) => `Aquest quadre admet un fitxer, no ${count}.`,
  filesAreInputs: "Són entrades o programes. Fes servir els fitxers que ha escrit el teu programa.",
  filesUnmatched: (names, count) =>
    `No se sap quin cas cal fer servir per a ${list(names)}. Acaba el nom de cada fitxer amb el seu propi número de l'1 al ${count}, com ara 1.out.`,

  loadingEditor: "Carregant l'editor",
  editorFailed: "No s'ha pogut carregar l'editor. Comprova la connexió i torna a carregar la pàgina.",
  accepted: "Acceptat",
  wrongAnswer: "Resposta incorrecta",
  presentationError: "Error de presentació",
  goToLine: (line) => `Ves a la línia ${line}`,
  firstDifference: "La primera diferència",
  yours: "La teva",
  expected: "Esperada",
  missing: "Falta",
  extra: "Sobra",
  hint: "Pista.",
};
