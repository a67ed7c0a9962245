import type * as en from "../en/statement.ts";
import { grammarOf } from "../grammar.ts";

const { counted, many } = grammarOf("es");

export const statement: typeof en.statement = {
  inputHeading: "Entrada",
  outputHeading: "Salida",
  limitsHeading: "Límites",
  samplesHeading: "Ejemplos",
  noOutput: "(sin salida)",
  onlyOutput: "Escribe en la salida estándar. No hay entrada.",
  streams: "Lee de la entrada estándar y escribe en la salida estándar.",
  source: (source) => `Fuente: ${source}.`,
  tolerance: (error) => `Un número real es correcto si su error absoluto o relativo es como mucho ${error}.`,

  clauses: (subject, clauses) => `${subject}: ${clauses.join("; ")}.`,
  eachCharacter: (kind) => `en cada posición, ${kind}`,
  atMostDecimals: (decimals) => `como mucho ${counted(decimals, "decimal|decimales")}`,
  noneTwice: "ningún elemento se repite",
  neverLess: "ningún elemento es menor que el anterior",
  eachOnce: "cada número entre 1 y su longitud, una vez",
  lengthIn: (least, most, noun) => `de ${least} a ${most} ${many(noun)}`,
  toEndOfLine: "llegan hasta el final de la línea",
  toEndOfInput: "llegan hasta el final de la entrada",
  thenEmptyLine: "una línea vacía marca el final",
  andThen: (sentinel) => `${sentinel} marca el final y no cuenta`,
  startsWith: (words) => `empieza por ${words}`,
  rowNumberFrom: (first) => `su posición en la lista, contando desde ${first}`,
  zeroPadded: (width) => `con ceros a la izquierda hasta ${width} cifras`,
  anyLines: (hasTabs) =>
    `cualquier número de líneas, hasta el final de la entrada${hasTabs ? ", también con tabuladores" : ""}`,
  aTree: "un árbol",
  aDirectedGraph: "un grafo dirigido",
  anUndirectedGraph: "un grafo no dirigido",
  connected: "es conexo",
  weaklyConnected: "es conexo si se ignoran los sentidos",
  noCycle: "no tiene ciclos",
  noLoops: "ninguna arista une un nodo consigo mismo",
  loopsAllowed: "una arista puede unir un nodo consigo mismo",
  noRepeats: "ninguna arista se repite",
  repeatsAllowed: "una arista puede repetirse",
};
