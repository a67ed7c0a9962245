import type * as en from "../en/lti-program.ts";
import { grammarOf } from "../grammar.ts";

const { number, plural, list } = grammarOf("es");

export const ltiProgram: typeof en.ltiProgram = {
  forStudents:
    "Probar no gasta intentos. Al entregar, tu programa se ejecuta con tus propias entradas, y tu docente puede leerlo. Cuenta tu mejor puntuación.",
  tryOnSamples: "Probar con los ejemplos",
  passed: (passed, total) => `Ejemplos superados: ${passed} de ${total}.`,
  notHandedIn: "Esto solo ha sido una prueba. Para tener nota, entrega tu programa.",
  isEmpty: "Primero escribe o abre un programa.",
  tooLong: (limit) => `Un programa puede tener como máximo ${number(limit)} caracteres. No has gastado ningún intento.`,
  noAttemptUsed: "No has gastado ningún intento.",
  noOutput: (cases) =>
    `Tu programa ha fallado o no ha impreso nada con ${plural(cases.length, "la entrada", "las entradas")} ${list(cases)}.`,
  failsSample: "Tu programa falla un ejemplo, como se ve abajo.",
  wouldUseAttempt: "Entregarlo gastaría un intento.",
  changedSince: "Has cambiado tu programa desde la última entrega.",
  useOutputs: "Prefiero ejecutarlo en mi ordenador, como con C, C++ o Java",
  openOutputs: (open, handIn) => `Abajo, pulsa «${open}», elige todos los archivos .out y pulsa «${handIn}».`,
};
