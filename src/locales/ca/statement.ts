import type * as en from "../en/statement.ts";
import { grammarOf } from "../grammar.ts";

const { counted, many } = grammarOf("ca");

export const statement: typeof en.statement = {
  inputHeading: "Entrada",
  outputHeading: "Sortida",
  limitsHeading: "Límits",
  samplesHeading: "Exemples",
  noOutput: "(sense sortida)",
  onlyOutput: "Escriu a la sortida estàndard. No hi ha entrada.",
  streams: "Llegeix de l'entrada estàndard i escriu a la sortida estàndard.",
  source: (source) => `Font: ${source}.`,
  tolerance: (error) => `Un nombre real és correcte si el seu error absolut o relatiu és com a molt ${error}.`,

  clauses: (subject, clauses) => `${subject}: ${clauses.join("; ")}.`,
  eachCharacter: (kind) => `a cada posició, ${kind}`,
  atMostDecimals: (decimals) => `com a molt ${counted(decimals, "decimal")}`,
  noneTwice: "cap element no es repeteix",
  neverLess: "cap element no és menor que l'anterior",
  eachOnce: "cada nombre entre 1 i la seva longitud, una vegada",
  lengthIn: (least, most, noun) => `entre ${least} i ${most} ${many(noun)}`,
  toEndOfLine: "arriben fins al final de la línia",
  toEndOfInput: "arriben fins al final de l'entrada",
  thenEmptyLine: "una línia buida marca el final",
  andThen: (sentinel) => `${sentinel} marca el final i no compta`,
  startsWith: (words) => `comença per ${words}`,
  rowNumberFrom: (first) => `la seva posició a la llista, comptant des de ${first}`,
  zeroPadded: (width) => `amb zeros a l'esquerra fins a ${width} xifres`,
  anyLines: (hasTabs) =>
    `qualsevol nombre de línies, fins al final de l'entrada${hasTabs ? ", també amb tabuladors" : ""}`,
  aTree: "un arbre",
  aDirectedGraph: "un graf dirigit",
  anUndirectedGraph: "un graf no dirigit",
  connected: "és connex",
  weaklyConnected: "és connex si se n'ignoren els sentits",
  noCycle: "no té cicles",
  noLoops: "cap aresta no uneix un node amb ell mateix",
  loopsAllowed: "una aresta pot unir un node amb ell mateix",
  noRepeats: "cap aresta no es repeteix",
  repeatsAllowed: "una aresta es pot repetir",
};
