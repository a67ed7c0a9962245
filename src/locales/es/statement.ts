import type * as en from "../en/statement.ts";
import { grammarOf } from "../grammar.ts";

const { counted } = grammarOf("es");

export const statement: typeof en.statement = {
  inputHeading: "Entrada",
  outputHeading: "Salida",
  limitsHeading: "Límites",
  samplesHeading: "Ejemplos",
  noOutput: "(sin salida)",
  streams: "Lee de la entrada estándar y escribe en la salida estándar.",
  source: (source) => `Fuente: ${source}.`,
  tolerance: (error) => `Un número real es correcto si su error absoluto o relativo es como mucho ${error}.`,

  clauses: (subject, clauses) => `${subject}: ${clauses.join("; ")}.`,
  eachCharacter: (kind) => `en cada posición, ${kind}`,
  atMostDecimals: (decimals) => `como mucho ${counted(decimals, "decimal|decimales")}`,
  noneTwice: "ningún elemento se repite",
  neverLess: "ningún elemento es menor que el anterior",
  eachOnce: "cada número entre 1 y su longitud, una vez",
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
