import type * as en from "../en/trial.ts";
import { plural } from "../grammar.ts";

export const trial: typeof en.trial = {
  verdicts: {
    accepted: "Acceptat",
    wrong_answer: "Resposta incorrecta",
    presentation_error: "Error de presentació",
    time_limit: "Límit de temps superat",
    memory_limit: "Límit de memòria superat",
    output_limit: "Límit de sortida superat",
    runtime_error: "Error d'execució",
    compile_error: "Error de compilació",
  },

  running: (test, total) => `Prova ${test} de ${total}…`,
  shrinking: (bytes, run) => `S'està reduint l'entrada: ${plural("ca", bytes, "# byte", "# bytes")}, execució ${run}…`,

  passed: (passed, total) => `Supera ${passed} de ${plural("ca", total, "# prova", "# proves")}.`,
  skipped: (tests) => `Després d'esgotar dues vegades el temps o la memòria, s'han omès les altres: ${tests}.`,
  slowest: (seconds) => `La més lenta ha trigat ${seconds} s.`,
  failedOn: (test) => `a la prova ${test}`,
  shrunk: (from, to, runs) =>
    `La seva entrada s'ha reduït de ${from} a ${plural("ca", to, "# byte", "# bytes")}, en ${plural("ca", runs, "# execució", "# execucions")}.`,
  shrinkingStopped: "La reducció ha arribat al seu límit, així que també pot fallar una entrada més petita.",
  flaky: (failed, runs) =>
    `El programa només ha fallat amb aquesta entrada en ${failed} de ${runs} execucions. Busca una variable sense inicialitzar, un índex fora de rang o nombres aleatoris.`,

  input: "Entrada",
  yourOutput: "La teva sortida",
  rightOutput: "Sortida correcta",
  standardError: "Final de la sortida d'error",
  missing: "Línies que falten",
  extra: "Línies incorrectes o repetides",
  likelyMistake: "Error probable",
  whenItFails: "Quan falla",
  evidence: "Justificació de la sortida correcta",
  empty: "(buida)",
  moreLines: (lines) => `… ${plural("ca", lines, "# línia més", "# línies més")}`,
  overTime: (seconds) => `El programa encara s'executava al cap de ${seconds} s.`,
  keptWaiting: "El programa s'ha quedat esperant i no ha acabat. Fa una pausa o espera una tecla?",
  overMemory: (megabytes) =>
    `El programa ${megabytes ? `ha necessitat més de ${megabytes} MB de` : "s'ha quedat sense"} memòria. Busca un vector molt gran o una recursió que no acaba.`,
  recursedTooDeep: "La recursió del programa ha estat massa profunda. Cada crida s'acosta a un cas base?",
  overProcesses: "El programa ha iniciat massa processos.",
  outputWasRight: "La sortida era correcta, però l'execució no ha acabat bé.",
  returnZero: "Ha de ser 0: en C, escriu int main i acaba'l amb return 0.",
  lastWords: (line) => `El seu missatge: ${line}`,
  readPastEnd:
    "El programa ha llegit més enllà del final de l'entrada. Busca una lectura de més, com ara un últim input() que espera un Retorn.",
  wroteFile: (name, expected) =>
    `El programa ha escrit al fitxer ${name}, que no es llegeix. Imprimeix la resposta o escriu-la a ${expected}.`,
  notUtf8: (name) =>
    `${name} no està desat en UTF-8, així que els accents i altres lletres es llegeixen malament. Desa'l en UTF-8.`,
  overOutput: "El programa ha escrit uns 8 MiB o més. Escriu dins d'un bucle infinit?",
  exited: (code) => `El programa ha acabat amb el codi de sortida ${code}.`,
  killed: (signal) => `El programa ha acabat pel senyal ${signal}.`,
  signals: {
    SIGSEGV: "Sol ser un índex fora de rang o una recursió massa profunda.",
    SIGFPE: "Sol ser una divisió per zero.",
    SIGABRT: "Sol ser una asserció fallida, una excepció no capturada o memòria malmesa.",
  },
};
