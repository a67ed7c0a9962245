import type * as en from "../en/feedback.ts";

export const feedback: typeof en.feedback = {
  noProgram: "No s'ha lliurat cap programa per a aquest exercici.",
  notGraded: "No s'ha pogut corregir automàticament, així que encara no té nota.",
};
