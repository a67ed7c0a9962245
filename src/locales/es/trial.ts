import type * as en from "../en/trial.ts";
import { plural } from "../grammar.ts";

export const trial: typeof en.trial = {
  verdicts: {
    accepted: "Aceptado",
    wrong_answer: "Respuesta incorrecta",
    presentation_error: "Error de presentación",
    time_limit: "Límite de tiempo superado",
    output_limit: "Límite de salida superado",
    runtime_error: "Error de ejecución",
    compile_error: "Error de compilación",
  },

  running: (test, total) => `Prueba ${test} de ${total}…`,
  shrinking: (bytes, run) => `Reduciendo la entrada: ${plural("es", bytes, "# byte", "# bytes")}, ejecución ${run}…`,

  passed: (passed, total) => `Supera ${passed} de ${plural("es", total, "# prueba", "# pruebas")}.`,
  skipped: (tests) => `Tras agotar el tiempo varias veces, se han omitido las demás: ${tests}.`,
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
  evidence: "Justificación de la salida correcta",
  empty: "(vacía)",
  moreLines: (lines) => `… ${plural("es", lines, "# línea más", "# líneas más")}`,
  overTime: (seconds) => `El programa seguía en marcha al cabo de ${seconds} s.`,
  overOutput: "El programa ha escrito unos 8 MiB o más. ¿Está escribiendo en un bucle infinito?",
  exited: (code) => `El programa ha terminado con el código de salida ${code}.`,
  killed: (signal) => `El programa ha terminado por la señal ${signal}.`,
  signals: {
    SIGSEGV: "Suele ser un índice fuera de rango o una recursión demasiado profunda.",
    SIGFPE: "Suele ser una división por cero.",
    SIGABRT: "Suele ser una aserción fallida, una excepción sin capturar o memoria dañada.",
  },
};
