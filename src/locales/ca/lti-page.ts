import type * as en from "../en/lti-page.ts";
import { grammarOf } from "../grammar.ts";

const { plural, list } = grammarOf("ca");

export const ltiPage: typeof en.ltiPage = {
  loading: "S'està carregant…",
  openFromCourse: "Obre l'activitat des del teu curs.",
  noAnswer: "El servidor no ha respost. El que has escrit encara és aquí, així que torna-ho a provar.",
  refusal: (title, detail) => `${title}. ${detail}`,
  tryAgain: "Torna-ho a provar",

  standing: "El teu progrés",
  best: (passed, total) => `La teva millor puntuació és ${passed} de ${total}.`,
  earlierGrade: (passed, total) => `La teva nota encara és ${passed} de ${total}, d'abans que canviés l'exercici.`,
  delivered: "Ja és al llibre de qualificacions.",
  pending: "Està desada i de camí al llibre de qualificacions.",
  refused: "Està desada, però el llibre de qualificacions l'ha rebutjada. El teu docent en pot veure el motiu.",
  ungraded: "Està desada.",
  withheld: "Està desada. El llibre de qualificacions té una altra nota teva, que es manté.",
  late: (passed, total) =>
    `Està desada, però ha arribat fora de termini. La teva nota serà ${passed} de ${total} fins que el teu docent l'enviï.`,
  attemptsLeft: (left, limit) => `Intents restants: ${left} de ${limit}.`,
  noAttemptsLeft: "No et queda cap intent.",
  noLimit: "Pots lliurar tantes vegades com vulguis.",
  closed: "Aquest exercici s'ha tancat i ja no admet lliuraments.",
  due: (date) => `Data de lliurament: ${date}.`,
  closes: (date) => `Tancament: ${date}.`,
  closedAt: (date) => `Es va tancar: ${date}.`,

  statement: "L'enunciat",
  forStudents:
    "Aquestes entrades són només teves. Executa el teu programa amb cadascuna i lliura el que imprimeixi. Compta la millor puntuació.",
  forInstructors: "Això és una vista prèvia. Cada estudiant rep unes altres entrades, i el que lliuris no es registra.",
  forGuests: "No ets estudiant d'aquest curs, així que el que lliuris es corregeix, però no es registra.",
  onlyTotal: "Només veuràs el total, perquè un veredicte revelaria cada resposta.",
  restored: "Els quadres contenen el teu últim lliurament.",
  restoredDrafts: "Els quadres contenen l'últim que vas escriure. Encara no ho has lliurat.",
  scoredWhole: "Cada lliurament es puntua sencer: no esborris les sortides correctes.",
  notSaved: "No s'han pogut desar els últims canvis. No tanquis aquesta pàgina fins que els hagis lliurat.",
  edited: (cases) =>
    `El problema s'ha modificat, així que ${plural(cases.length, "l'entrada", "les entrades")} ${list(cases)} ${plural(cases.length, "és nova", "són noves")}. No has gastat cap intent.`,
  notKept: (cases) =>
    `${plural(cases.length, "No s'ha desat la sortida", "No s'han desat les sortides")} ${list(cases)}, per la seva llargada.`,

  runHere: "Executa el teu programa aquí",
  aboutEditor:
    "Escriu o obre un programa en Python o JavaScript. Aquesta pàgina el prova amb els exemples i el lliura per tu.",
  openEditor: "Obre l'editor",
  otherLanguage: "El meu programa és en C, C++ o Java",
  runElsewhere: "O executa'l al teu ordinador",

  files: "Tots els fitxers",
  downloadAll: "Baixa totes les entrades",
  openAll: "Obre totes les sortides",
  dropAll: "O arrossega-les a aquesta pàgina. Acaba cada nom amb el seu número, com ara 1.out.",
  filled: (cases) =>
    `${plural(cases.length, "S'ha carregat la sortida", "S'han carregat les sortides")} ${list(cases)}.`,

  caseName: (number) => `Cas ${number}`,
  input: (number) => `Entrada ${number}`,
  output: (number) => `Sortida ${number}`,
  download: "Baixa",
  copy: "Copia",
  notAnOutputFile: (name) =>
    `${name} és una entrada o un programa, no una sortida. Executa el teu programa amb l'entrada i posa aquí el que imprimeixi.`,
  replaced: (number) => `L'entrada ${number} és nova. Si vas executar el programa abans del canvi, torna'l a executar.`,
  isConsole: (number, line) =>
    `La sortida ${number} té una línia del teu editor o terminal: «${line}». Deixa-hi només el que ha imprès el programa, sense l'entrada que has escrit.`,
  isInput: (number, input) =>
    `La sortida ${number} és igual que l'entrada ${input}. Aquest quadre és per al que imprimeix el teu programa.`,
  isProgram: (number) =>
    `La sortida ${number} sembla un programa. Executa'l amb l'entrada i posa aquí el que imprimeixi.`,

  handIn: "Lliura",
  handingIn: "S'està lliurant…",
  shortcut: "O prem Ctrl+Retorn en un quadre.",
  empty: (blanks, total) => `${blanks} de ${total} sortides encara ${plural(blanks, "és buida", "són buides")}.`,
  lastAttempt: (cases) =>
    `És el teu últim intent, i ${plural(cases.length, "la sortida", "les sortides")} ${list(cases)} ${plural(cases.length, "és buida", "són buides")}.`,
  unexpectedlyLast:
    "Ara només et queda un intent, potser perquè has lliurat des d'una altra pestanya. Aquest lliurament el gastaria.",
  alsoCheck: (cases) => `Revisa també ${plural(cases.length, "el cas", "els casos")} ${list(cases)}.`,
  handInAnyway: "Lliura igualment",
  keepWorking: "Continua treballant",

  result: "Resultat",
  right: (passed, total) => `${passed} de ${total} ${plural(passed, "correcta", "correctes")}`,
  toMend: "Per corregir:",
  wrong: "Incorrectes:",
  repeat: "Són les mateixes sortides del teu últim lliurament, així que no has gastat cap intent.",
};
