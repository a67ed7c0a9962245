import type * as en from "../en/command.ts";
import { plural } from "../grammar.ts";

export const command: typeof en.command = {
  verdicts: {
    accepted: "Aceptado",
    wrong_answer: "Respuesta incorrecta",
    presentation_error: "Error de presentación",
    time_limit: "Límite de tiempo superado",
    output_limit: "Límite de salida superado",
    runtime_error: "Error de ejecución",
    compile_error: "Error de compilación",
  },

  compiling: "Compilando…",
  running: (test, total) => `Prueba ${test} de ${total}…`,
  stressing: (passed, seconds) => `Superadas: ${passed}. Tiempo restante: ${seconds} s…`,
  shrinking: (bytes, run) => `Reduciendo la entrada: ${plural("es", bytes, "# byte", "# bytes")}, ejecución ${run}…`,

  passed: (passed, total) => `Supera ${passed} de ${plural("es", total, "# prueba", "# pruebas")}.`,
  skipped: (tests) => `Tras agotar el tiempo varias veces, se han omitido las demás: ${tests}.`,
  slowest: (seconds) => `La más lenta ha tardado ${seconds} s.`,
  noMoreInputs: "El problema no tiene más entradas que probar.",
  seed: (seed) => `Para repetir estas entradas, añade --seed ${seed}`,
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
  saved: (path) => `La entrada se ha guardado en ${path}`,

  overTime: (seconds) => `El programa seguía en marcha al cabo de ${seconds} s.`,
  overOutput: "El programa ha escrito unos 8 MiB o más. ¿Está escribiendo en un bucle infinito?",
  exited: (code) => `El programa ha terminado con el código de salida ${code}.`,
  killed: (signal) => `El programa ha terminado por la señal ${signal}.`,
  signals: {
    SIGSEGV: "Suele ser un índice fuera de rango o una recursión demasiado profunda.",
    SIGFPE: "Suele ser una división por cero.",
    SIGABRT: "Suele ser una aserción fallida, una excepción sin capturar o memoria dañada.",
  },
  compilerOverLimit: "El compilador ha tardado demasiado o ha escrito demasiado.",
  noMainMethod: "Ninguna clase tiene public static void main(String[] args).",

  cannotRead: (path, cause) => `No se puede leer ${path}: ${cause}`,
  cannotWrite: (path, cause) => `No se puede escribir ${path}: ${cause}`,
  unknownLanguage: (path, extensions) =>
    `No se reconoce el lenguaje de ${path}. Se esperaba una de estas extensiones: ${extensions}. Para cualquier otro, escribe la orden que lo ejecuta después de --`,
  cannotStart: (command, cause) =>
    `No se puede iniciar ${command}. Comprueba que está instalado y en tu PATH. (${cause})`,
  unreachable: (url, cause) => `No se puede conectar con ${url}: ${cause}`,
  notOurServer: (url, status) =>
    `${url} ha respondido con HTTP ${status}, y no como lo hace answerkey. Comprueba la dirección.`,
  needsKey: "Este servidor pide una clave. Ponla en la variable de entorno ANSWERKEY_KEY.",
  wrongKey: "Este servidor no conoce la clave de ANSWERKEY_KEY.",
};
