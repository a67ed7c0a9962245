import type * as en from "../en/command.ts";
import { plural } from "../grammar.ts";

export const command: typeof en.command = {
  verdicts: {
    accepted: "Acceptat",
    wrong_answer: "Resposta incorrecta",
    presentation_error: "Error de presentació",
    time_limit: "Límit de temps superat",
    output_limit: "Límit de sortida superat",
    runtime_error: "Error d'execució",
    compile_error: "Error de compilació",
  },

  compiling: "S'està compilant…",
  running: (test, total) => `Prova ${test} de ${total}…`,
  stressing: (passed, seconds) => `Superades: ${passed}. Temps restant: ${seconds} s…`,
  shrinking: (bytes, run) => `S'està reduint l'entrada: ${plural("ca", bytes, "# byte", "# bytes")}, execució ${run}…`,

  passed: (passed, total) => `Supera ${passed} de ${plural("ca", total, "# prova", "# proves")}.`,
  skipped: (tests) => `Després d'esgotar el temps diverses vegades, s'han omès les altres: ${tests}.`,
  slowest: (seconds) => `La més lenta ha trigat ${seconds} s.`,
  noMoreInputs: "El problema no té més entrades per provar.",
  seed: (seed) => `Per repetir aquestes entrades, afegeix --seed ${seed}`,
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
  evidence: "Justificació de la sortida correcta",
  empty: "(buida)",
  moreLines: (lines) => `… ${plural("ca", lines, "# línia més", "# línies més")}`,
  saved: (path) => `L'entrada s'ha desat a ${path}`,

  overTime: (seconds) => `El programa encara s'executava al cap de ${seconds} s.`,
  overOutput: "El programa ha escrit uns 8 MiB o més. Escriu dins d'un bucle infinit?",
  exited: (code) => `El programa ha acabat amb el codi de sortida ${code}.`,
  killed: (signal) => `El programa ha acabat pel senyal ${signal}.`,
  signals: {
    SIGSEGV: "Sol ser un índex fora de rang o una recursió massa profunda.",
    SIGFPE: "Sol ser una divisió per zero.",
    SIGABRT: "Sol ser una asserció fallida, una excepció no capturada o memòria malmesa.",
  },
  compilerOverLimit: "El compilador ha trigat massa o ha escrit massa.",
  noMainMethod: "Cap classe no té public static void main(String[] args).",

  cannotRead: (path, cause) => `No es pot llegir ${path}: ${cause}`,
  cannotWrite: (path, cause) => `No es pot escriure ${path}: ${cause}`,
  unknownLanguage: (path, extensions) =>
    `No es reconeix el llenguatge de ${path}. S'esperava una d'aquestes extensions: ${extensions}. Per a qualsevol altre, escriu l'ordre que l'executa després de --`,
  cannotStart: (command, cause) =>
    `No es pot iniciar ${command}. Comprova que està instal·lat i al teu PATH. (${cause})`,
  unreachable: (url, cause) => `No es pot connectar amb ${url}: ${cause}`,
  notOurServer: (url, status) => `${url} ha respost amb HTTP ${status}, i no com ho fa answerkey. Comprova l'adreça.`,
  needsKey: "Aquest servidor demana una clau. Posa-la a la variable d'entorn ANSWERKEY_KEY.",
  wrongKey: "Aquest servidor no coneix la clau d'ANSWERKEY_KEY.",
};
