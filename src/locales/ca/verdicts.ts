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
    "El teu programa escriu alguna cosa abans de la resposta, com ara un missatge per demanar dades, una etiqueta o una línia de depuració. Escriu només la resposta.",
  ownWordsFirst:
    "La sortida comença amb paraules que l'enunciat no demana, com ara un missatge per demanar dades o una etiqueta. Què demana escriure aquest exercici? Compara tota la sortida amb un exemple.",
  decimalPoint: "Un nombre enter surt amb punt decimal. És en un tipus de coma flotant, o ve d'una divisió?",
  decimals:
    'Escriu cada nombre real amb tants decimals com demana l\'enunciat, zeros inclosos. Per a dos, fes servir f"{x:.2f}" en Python, printf("%.2f", x) en C i Java, o x.toFixed(2) en JavaScript. En Python, round() treu els zeros finals.',
  collection:
    "La sortida té parèntesis, claudàtors, comes o cometes, com quan s'escriu una llista o una tupla sencera. Escriu només els valors.",
  caseOrSpacing:
    "Escriu les paraules igual que l'enunciat: compten les majúscules i minúscules, i també els espais i salts de línia.",
  wrapped: (bits) => `Potser un nombre ha desbordat un enter de ${bits} bits. Fins on poden créixer els teus valors?`,
  neitherAnswer: "La sortida no és cap de les dues respostes que admet l'enunciat.",
  slashN:
    "La sortida té els caràcters /n o \\n on hauria d'acabar una línia. Un salt de línia s'escriu \\n, amb una sola barra inversa.",
  commaForPoint:
    "Un nombre real surt amb coma, com ara 0,25. Escriu un punt: 0.25. En Java, dona el format amb Locale.ROOT.",
  padding: "Un nombre té zeros de més o de menys al davant, com ara 5 i 05. Escriu-lo igual que l'enunciat.",
  separators:
    "La puntuació que acompanya els nombres no és la de l'enunciat. Compara-la amb un exemple, signe a signe.",
  otherWords:
    "Les paraules que acompanyen els nombres no són les de l'enunciat. Escriu només les d'un exemple, i cap de teva.",
  endless:
    "La sortida és moltes vegades més llarga que la resposta. Hi ha un bucle que escriu i dura massa, o no acaba mai?",
  emptyLines: "La sortida té línies buides de més o de menys. Compten totes, tret de les del final.",
  lineBreaks: "La sortida no està dividida en línies com demana l'enunciat. On ha d'acabar cada línia?",
  indentation: "Una línia comença amb espais de més o de menys.",
  tabs: "Els tabuladors i els espais s'assemblen, però no són el mateix. Fes servir els que demana l'enunciat: un tabulador és \\t.",
  spaces: "Hi ha espais de més o de menys entre els valors d'una línia.",
  garbage:
    "La sortida té bytes que no són text. D'on els treu el programa? En C, en són causes freqüents una cadena sense \\0 al final, una posició que no ha rebut mai cap valor i un caràcter canviat per error.",
  constant:
    "La sortida és la mateixa per a totes les entrades. Segueix una entrada pel programa: on deixa el resultat de dependre'n?",
  inputUnchanged:
    "Les sortides incorrectes només repeteixen l'entrada. Què llegeix el programa, i què en fa abans d'escriure-ho?",
  someAreEmpty:
    "Amb algunes entrades la sortida és buida, tot i que la resposta no ho és. Segueix-ne una pel programa: per què no s'escriu cap resultat?",
  opposite: "Cada sortida és la contrària de les dues respostes. Què decideix quina s'escriu?",
  inMostCases: "El que segueix val per a la majoria de les sortides incorrectes, però no per a totes.",
  lineByLine: "Mira cada línia per separat.",
  reversed: "La sortida és la resposta en ordre invers.",
  reordered: "La sortida té els valors de la resposta, però en un altre ordre.",
  firstMissing: "Falta el primer element de la resposta. On l'hauria d'escriure el programa, i què hi passa?",
  lastMissing: "Falta l'últim element de la resposta. On l'hauria d'escriure el programa, i què hi passa?",
  firstExtra: "Sobra un element al principi. Quin pas del programa l'escriu?",
  lastExtra: "Sobra un element al final. Quin pas del programa l'escriu?",
  startMissing: "La sortida és només el final de la resposta: en falta el principi.",
  endMissing: "La sortida comença com la resposta, però s'acaba massa aviat.",
  startExtra: "La sortida acaba amb la resposta, però té alguna cosa més abans. Quin pas del programa l'escriu?",
  endExtra: "La sortida comença amb la resposta, però continua després.",
  oneTooHigh: "Cada nombre incorrecte es passa d'1. Fes a mà un cas petit: on guanya aquest 1 el programa?",
  oneTooLow: "Cada nombre incorrecte es queda curt d'1. Fes a mà un cas petit: on perd aquest 1 el programa?",
  wrongSign: "Cada nombre incorrecte només té malament el signe.",
  fractionLost:
    "Cada nombre incorrecte ha perdut els decimals. On es perden: en llegir, en el tipus d'una variable, en una divisió o en escriure?",
  fewDecimals: "Cada nombre incorrecte només està arrodonit a menys decimals dels que demana l'enunciat.",
  charactersMissing: "La sortida és la resposta sense alguns dels seus caràcters. Quins es perden?",
  firstWrong: "Només el primer nombre és incorrecte.",
  lastWrong: "Només l'últim nombre és incorrecte.",
  unlikeAnswer:
    "La sortida no s'assembla gens a una resposta. El programa escriu el seu resultat, i és el programa d'aquest exercici?",
  sameWhenWrong:
    "Les sortides incorrectes són totes iguals, tot i que les respostes no ho són. D'on treu el programa aquest resultat?",
  printedAgain: "La resposta s'escriu més d'una vegada.",
  middleWrong: "Només el segon dels tres nombres és incorrecte.",
  charactersExtra: "La sortida és la resposta amb alguns caràcters de més. Quins sobren?",
  sameNumber: (value) =>
    `Cada sortida incorrecta té un ${value} que no hi hauria de ser. D'on treu el programa aquest nombre?`,
  inputFirst:
    "Quan la sortida és incorrecta, té el primer nombre de l'entrada on no toca. Segueix un d'aquests casos pel programa: com s'arriba a escriure aquest nombre?",
  inputLast:
    "Quan la sortida és incorrecta, té l'últim nombre de l'entrada on no toca. Segueix un d'aquests casos pel programa: com s'arriba a escriure aquest nombre?",
  moreLines: "La sortida té més línies que la resposta. Què demana escriure l'enunciat, i quantes vegades?",
  fewerLines: "La sortida té menys línies que la resposta.",
};
