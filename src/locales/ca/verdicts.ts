import type * as en from "../en/verdicts.ts";
import { grammarOf } from "../grammar.ts";

const { counted } = grammarOf("ca");

export const verdicts: typeof en.verdicts = {
  right: "La sortida és correcta.",
  notRight: "La sortida no és una resposta correcta.",
  wrongForm: "La sortida no té la forma que demana l'enunciat.",
  outputIsEmpty: "La sortida és buida, però la resposta no.",
  outputEnds: (lines) => `La sortida té només ${counted(lines, "línia|línies")}, però la resposta continua.`,
  shouldEnd: (line) => `La sortida s'hauria d'acabar abans de la línia ${line}.`,
  lineDiffers: (line) => `La línia ${line} no coincideix amb la resposta.`,
  lineRepeats: (line) => `La línia ${line} en repeteix una d'anterior.`,
  lineIsExtra: (line) => `La línia ${line} no és a la resposta.`,
  lacking: (lines) => `té ${counted(lines, "línia|línies")} de menys`,
  exceeding: (lines) => `té ${counted(lines, "línia|línies")} de més`,
  lineTotals: (faults) => `La sortida ${faults.join(" i ")}. Qualsevol ordre és vàlid.`,
  exactDecimals: (decimals) => `Aquest nombre ha de tenir exactament ${counted(decimals, "decimal")}.`,
  noAnswer: "No hi ha resposta per a aquesta entrada",
  noStoredAnswer:
    "Aquest problema només té respostes per a les seves pròpies entrades, i aquesta no n'és cap, de manera que no s'ha avaluat res. Fes servir un exemple o una entrada que hagis rebut, tal com és: els espais i les línies buides compten.",
  onlySpacing: "Els valors són correctes, però no els espais o salts de línia que els separen.",
  onlyCase: "Només fallen les majúscules i minúscules, que compten com a diferents.",
  invisible: (line, code) => `La línia ${line} conté ${code}, un caràcter que no es veu.`,
  strayMark: (line) => `La línia ${line} conté U+FEFF, una marca d'ordre de bytes de més, que no es veu.`,
  lookAlike: (line, character) => `La línia ${line} conté ${character}, que només s'assembla al seu equivalent ASCII.`,
  decomposed: (line, letter) =>
    `La línia ${line} conté ${letter} com una lletra i un accent a part, però la resposta ho té com un sol caràcter. Només es veuen iguals.`,
  composed: (line, letter) =>
    `La línia ${line} conté ${letter} com un sol caràcter, però la resposta ho té com una lletra i un accent a part. Només es veuen iguals.`,
  doubledReturn:
    "Les línies acaben en \\r\\r\\n, cosa que deixa una línia buida després de cadascuna. Escriu només \\n: a Windows ja es converteix en \\r\\n.",
  severalFit: (mistakes, inputs) =>
    `Hi ha ${mistakes} errors coneguts que escriuen just això, i ${inputs > 1 ? "aquestes entrades no permeten" : "aquesta entrada no permet"} distingir-los.`,

  extraText:
    "El teu programa escriu alguna cosa abans de la resposta, com ara un missatge per demanar dades o una línia de depuració. Escriu només la resposta.",
  decimalPoint: "Un nombre enter surt amb punt decimal. És en un tipus de coma flotant, o ve d'una divisió?",
  decimals:
    'Escriu cada nombre real amb tants decimals com demana l\'enunciat, zeros inclosos. Per a dos, fes servir f"{x:.2f}" en Python, printf("%.2f", x) en C i Java, o x.toFixed(2) en JavaScript. En Python, round() treu els zeros finals.',
  collection:
    "La sortida té parèntesis, claudàtors, comes o cometes, com quan s'escriu una llista o una tupla sencera. Escriu només els valors.",
  caseOrSpacing:
    "Escriu les paraules igual que l'enunciat: compten les majúscules i minúscules, i també els espais i salts de línia.",
  wrapped: (bits) => `Potser un nombre ha desbordat un enter de ${bits} bits. Fins on poden créixer els teus valors?`,
  neitherAnswer: "La sortida no és cap de les dues respostes que admet l'enunciat.",
};
