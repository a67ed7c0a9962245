import type * as en from "../en/statement.ts";
import { grammarOf } from "../grammar.ts";

const { counted } = grammarOf("ca");

export const statement: typeof en.statement = {
  inputHeading: "Entrada",
  outputHeading: "Sortida",
  limitsHeading: "Límits",
  samplesHeading: "Exemples",
  noOutput: "(sense sortida)",
  streams: "Llegeix de l'entrada estàndard i escriu a la sortida estàndard.",
  source: (source) => `Font: ${source}.`,
  tolerance: (error) => `Un nombre real és correcte si el seu error absolut o relatiu és com a molt ${error}.`,

  clauses: (subject, clauses) => `${subject}: ${clauses.join("; ")}.`,
  eachCharacter: (kind) => `a cada posició, ${kind}`,
  atMostDecimals: (decimals) => `com a molt ${counted(decimals, "decimal")}`,
  noneTwice: "cap element no es repeteix",
  neverLess: "cap element no és menor que l'anterior",
  eachOnce: "cada nombre entre 1 i la seva longitud, una vegada",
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
