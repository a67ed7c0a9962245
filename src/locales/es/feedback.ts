import type * as en from "../en/feedback.ts";

export const feedback: typeof en.feedback = {
  noProgram: "No se ha entregado ningún programa para este ejercicio.",
  notGraded: "No se ha podido corregir automáticamente, así que aún no tiene nota.",
};
