import type * as en from "../en/trial.ts";
import { plural } from "../grammar.ts";

export const trial: typeof en.trial = {
  verdicts: {
    accepted: "Aceptado",
    wrong_answer: "Respuesta incorrecta",
    presentation_error: "Error de presentación",
    time_limit: "Límite de tiempo superado",
    memory_limit: "Límite de memoria superado",
    output_limit: "Límite de salida superado",
    runtime_error: "Error de ejecución",
    compile_error: "Error de compilación",
  },

  running: (test, total) => `Prueba ${test} de ${total}…`,
  shrinking: (bytes, run) => `Reduciendo la entrada: ${plural("es", bytes, "# byte", "# bytes")}, ejecución ${run}…`,

  passed: (passed, total) => `Supera ${passed} de ${plural("es", total, "# prueba", "# pruebas")}.`,
  skipped: (tests) => `Tras agotar dos veces el tiempo o la memoria, se han omitido las demás: ${tests}.`,
  slowest: (seconds) => `La más lenta ha tardado ${seconds} s.`,
  failedOn: (test) => `en la prueba ${test}`,
  shrunk: (from, to, runs) =>
    `Su entrada se ha reducido de ${from} a ${plural("es", to, "# byte", "# bytes")}, en ${plural("es", runs, "# ejecución", "# ejecuciones")}.`,
  shrinkingStopped: "La reducción ha llegado a su límite, así que puede fallar también una entrada más pequeña.",
  flaky: (failed, runs) =>
    `El programa solo ha fallado con esta entrada en ${failed} de ${runs} ejecuciones. Busca una variable sin inicializar, un índice fuera de rango o números aleatorios.`,

  input: "Entrada",
  yourOutput: "Tu salida",
  rightOutput: "Salida correcta",
  standardError: "Final de la salida de error",
  missing: "Líneas que faltan",
  extra: "Líneas incorrectas o repetidas",
  likelyMistake: "Error probable",
  whenItFails: "Cuándo falla",
  evidence: "Justificación de la salida correcta",
  empty: "(vacía)",
  moreLines: (lines) => `… ${plural("es", lines, "# línea más", "# líneas más")}`,
  overTime: (seconds) => `El programa seguía en marcha al cabo de ${seconds} s.`,
  keptWaiting: "El programa se ha quedado esperando y no ha terminado. ¿Hace una pausa o espera una tecla?",
  overMemory: (megabytes) =>
    `El programa ${megabytes ? `ha necesitado más de ${megabytes} MB de` : "se ha quedado sin"} memoria. Busca un vector muy grande o una recursión que no termina.`,
  recursedTooDeep: "La recursión del programa ha sido demasiado profunda. ¿Se acerca cada llamada a un caso base?",
  overProcesses: "El programa ha iniciado demasiados procesos.",
  outputWasRight: "La salida era correcta, pero la ejecución no ha terminado bien.",
  returnZero: "Debe ser 0: en C, escribe int main y termínalo con return 0.",
  lastWords: (line) => `Su mensaje: ${line}`,
  readPastEnd:
    "El programa ha leído más allá del final de la entrada. Busca una lectura de más, como un último input() que espera un Intro.",
  wroteFile: (name, expected) =>
    `El programa ha escrito en el archivo ${name}, que no se lee. Imprime la respuesta o escríbela en ${expected}.`,
  notUtf8: (name) =>
    `${name} no está guardado en UTF-8, así que sus acentos y otras letras se leen mal. Guárdalo en UTF-8.`,
  overOutput: "El programa ha escrito unos 8 MiB o más. ¿Está escribiendo en un bucle infinito?",
  exited: (code) => `El programa ha terminado con el código de salida ${code}.`,
  killed: (signal) => `El programa ha terminado por la señal ${signal}.`,
  signals: {
    SIGSEGV: "Suele ser un índice fuera de rango o una recursión demasiado profunda.",
    SIGFPE: "Suele ser una división por cero.",
    SIGABRT: "Suele ser una aserción fallida, una excepción sin capturar o memoria dañada.",
  },
};
