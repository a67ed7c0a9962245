import type * as en from "../en/lti-program.ts";
import { grammarOf } from "../grammar.ts";

const { number, plural, list } = grammarOf("ca");

export const ltiProgram: typeof en.ltiProgram = {
  forStudents:
    "Provar no gasta intents. En lliurar, el teu programa s'executa amb les teves entrades, i el teu docent el pot llegir. Compta la millor puntuació.",
  tryOnSamples: "Prova amb els exemples",
  passed: (passed, total) => `Exemples superats: ${passed} de ${total}.`,
  notHandedIn: "Això només ha estat una prova. Per tenir nota, lliura el programa.",
  isEmpty: "Primer escriu o obre un programa.",
  tooLong: (limit) => `Un programa pot tenir com a màxim ${number(limit)} caràcters. No has gastat cap intent.`,
  noAttemptUsed: "No has gastat cap intent.",
  noOutput: (cases) =>
    `El teu programa ha fallat o no ha imprès res amb ${plural(cases.length, "l'entrada", "les entrades")} ${list(cases)}.`,
  failsSample: "El teu programa falla un exemple, com es veu a sota.",
  wouldUseAttempt: "Lliurar-lo gastaria un intent.",
  changedSince: "Has canviat el programa des de l'últim lliurament.",
  useOutputs: "Prefereixo executar-lo al meu ordinador, com amb C, C++ o Java",
  openOutputs: (open, handIn) => `A sota, prem «${open}», tria tots els fitxers .out i prem «${handIn}».`,
};
