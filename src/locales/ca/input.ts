import type * as en from "../en/input.ts";
import { type Ends, grammarOf } from "../grammar.ts";

const { one, many, counted, either } = grammarOf("ca");

function span({ min, max }: Ends): string {
  return min === max ? `${min}` : `entre ${min} i ${max}`;
}

export const input: typeof en.input = {
  invalidInput: "Entrada no vàlida",
  invalidJson: "JSON no vàlid",
  invalidEncoding: "Codificació de text no vàlida",
  place: (line, column) => `la línia ${line}, columna ${column}`,
  at: (places, detail) => `A ${places.join(", ")}: ${detail}`,
  moreListed: (count) => `N'hi ha ${count} més a la llista.`,
  sentences: (first, second) => `${first} ${second}`.trim(),
  either: (items) => either(items),
  expected: (found, wanted) => `S'ha trobat ${found}; s'esperava ${wanted}.`,
  expectedFor: (found, wanted, name) => `S'ha trobat ${found}, però ${name} ha de ser ${wanted}.`,

  row: "fila|files",
  column: "columna|columnes",
  cell: "casella|caselles",
  value: "valor",
  item: "element",
  integer: "enter",
  number: "nombre",
  letter: "lletra|lletres",
  character: "caràcter",
  node: "node",
  edge: "aresta|arestes",
  case: "cas|casos",
  counted: (count, noun) => counted(count, noun),

  numberOf: (noun) => `el nombre de ${many(noun)}`.replace(/de (?=[aeiou])/, "d'"),
  numberOfCells: (rows, columns) => `el nombre de caselles (${rows} × ${columns})`,
  anItem: "un element",
  anItemOf: (key) => `un element de ${key}`,
  generatorVersion: "la versió del generador",
  aNode: "un node",
  anInteger: "un enter",
  anIntegerIn: (limit) => (limit.min === limit.max ? `${limit.min}` : `un enter ${span(limit)}`),
  aNumber: "un nombre",
  aDecimal: "un nombre com 1.5",
  aHugeNumber: "un nombre de magnitud més gran que 2^53 − 1",
  aString: (text) => `la cadena ${text}`,
  anObject: "un objecte",
  anArrayOf: (noun) => `una llista (${many(noun)})`,
  aSizedArray: (count, noun) => `una llista de ${counted(count, noun)}`,
  aRowOf: (noun) => `una fila, com a llista (${many(noun)})`,
  aRowLike: (example) => `una fila, en una cadena com "${example}"`,
  aJsonType: (type) => `un valor JSON de tipus ${type}`,
  aWord: (isLine, { min, max }, noun) => `una ${isLine ? "línia" : "paraula"} de ${min} a ${max} ${many(noun)}`,
  aLetterIn: (isLetter, first, last) =>
    `${isLetter ? "una lletra" : "un caràcter"} entre ${first === " " ? "l'espai" : first} i ${last}`,
  aMatch: (name, pattern) => `${name}, amb la forma /${pattern}/`,
  aBoardCell: "una casella del tauler",
  aSpace: "un espai (U+0020)",
  aFullWidth: (character, code, plain) => `${character} (${code}, un ${plain} d'amplada completa)`,
  aByteOrderMark: "una marca d'ordre de bytes",
  holding: (text, character) => `${text}, que conté ${character}`,
  nthCharacter: (character, place) => `${character} a la posició ${place}`,
  inCell: (character, row, column) => `${character} a la casella ${column} de la fila ${row}`,
  oneLine: "una sola línia",
  noEdgeSpace: "un text sense espais als extrems",
  endOfLine: "el final de la línia",
  endOfInput: "el final de l'entrada",

  notUtf16:
    "Hi ha una marca d'ordre de bytes d'UTF-16, però el que segueix no és UTF-16 vàlid. Desa el fitxer com a UTF-8.",
  notText: (byte) =>
    `S'ha trobat el byte ${byte}, que aquí no és text. S'esperava UTF-8, o UTF-16 amb marca d'ordre de bytes.`,

  inputIsEmpty: (name) => `L'entrada és buida; s'esperava ${name}.`,
  inputEnds: (name) => `L'entrada s'acaba aquí; s'esperava ${name}.`,
  inputEndsAfter: (found, wanted) => `L'entrada s'acaba després de ${found}; n'hi hauria d'haver ${wanted}.`,
  lineEnds: (name) => `La línia s'acaba aquí; s'esperava ${name}.`,
  lineEndsInside: (name) => `La línia s'acaba sense completar ${name}.`,
  leftOver: (found) => `Sobra ${found}; s'esperava el final de l'entrada.`,
  emptyCell: "Hi ha una cel·la buida abans d'una de plena; s'esperava un valor.",
  mixedSeparators:
    "Es barregen comes amb punts i coma; fes servir un sol separador, perquè una coma podria ser decimal.",
  afterComma: (found) =>
    `S'ha trobat ${found} just després d'una coma, com a 5,000. S'esperaven enters sense separador de milers ni decimals.`,
  decimalComma: (found, name) => `Hi ha una coma després de ${found}, però ${name} s'escriu amb punt decimal.`,
  contestLayout: "Una entrada de concurs és ASCII, amb el format i les majúscules de l'enunciat i amb espais simples.",

  table: (rows, width) => `${rows} de ${width}`,
  onOneLine: (found, wanted) => `Hi ha ${found} en una sola línia; hi hauria d'haver ${wanted}.`,
  afterSizes: (found, wanted) =>
    `Hi ha ${found} després de les mides; la línia s'hauria d'acabar aquí, o contenir ${wanted}.`,
  wrongWidth: (found, noun, row, width) => `Hi ha ${found} (${one(noun)} ${row}); n'hi hauria d'haver ${width}.`,
  unevenRow: (found, row, width) => `Hi ha ${found} a la fila ${row}; n'hi hauria d'haver ${width}, com a la fila 1.`,
  notInGroups: (found, width) => `Hi ha ${found} en aquesta línia; haurien d'anar de ${width} en ${width}.`,
  tooMany: (most, noun) => `Hi ha més de ${counted(most, noun)}, el màxim permès.`,
  endsEarly: (sentinel) => `Hi ha un element que es llegeix com ${sentinel}, que marca el final de la llista.`,
  swapped: (rows, columns) =>
    `Les mides semblen intercanviades: encaixaria "${rows} ${columns}", primer les files i després les columnes.`,
  wrongLength: (found, noun, wanted, key, value) =>
    `Hi ha ${counted(found, noun)}; n'hi hauria d'haver ${wanted}${key && `, perquè ${key} és ${value}`}.`,

  outOfRange: (name, found, limit) =>
    `S'ha trobat ${found}, però ${name} ha ${limit.min === limit.max ? "de ser" : "d'estar"} ${span(limit)}.`,
  outOfBigRange: (name, found, min, max) => `S'ha trobat ${found}, però ${name} ha d'estar entre ${min} i ${max}.`,
  unsafeInteger: (name, found, most) =>
    `S'ha trobat ${found} (${name}), però cap enter no pot ser més petit que -${most} ni més gran que ${most}.`,
  notABigInteger: (name, found) =>
    `S'ha trobat ${found}, però ${name} ha de ser un enter, que en JSON va en una cadena.`,
  tooFine: (name, found, decimals) =>
    `S'ha trobat ${found}, però ${name} admet com a molt ${counted(decimals, "decimal")}.`,
  repeated: (found, name) => `Apareix ${found} per segona vegada, però no hi pot haver repeticions (${name}).`,
  notAPermutation: (found, length) =>
    `Apareix ${found} per segona vegada; cada nombre d'1 a ${length} ha d'aparèixer un cop.`,
  unsorted: (found, name) => `Apareix ${found} després d'un element més gran; s'esperava ${name} en ordre ascendent.`,
  loop: (edge) => `L'aresta ${edge} uneix un node amb ell mateix.`,
  repeatedEdge: (edge) => `L'aresta ${edge} uneix els mateixos nodes que una d'anterior.`,
  notATree: (edge) => `L'aresta ${edge} tanca un cicle; s'esperava un arbre.`,
  notConnected: (from, to) => `No hi ha cap camí entre ${from} i ${to}; s'esperava un graf connex.`,
  cycle: "Hi ha un cicle, i no n'hi hauria d'haver cap.",
  breaksRule: (rule) => `L'entrada incompleix una regla: ${rule}`,
  rowBreaksRule: (noun) => `Aquí s'incompleix una regla (${one(noun)}).`,
  limits: (limits) => `Els límits són: ${limits.join("; ")}.`,
  limit: (key, limit) => `${key} ${span(limit)}`,
  anExplanation: "L'explicació",
  aPicture: "El dibuix",
  shrinking: "La reducció",
  tooLargeFor: (feature) => `${feature} només s'ofereix fins a la mida del concurs, i aquesta entrada és més gran.`,
  tooMuchWork: (total, unit, most) =>
    `Els casos ja sumen ${total} ${unit}, i una crida en corregeix com a molt ${most}. Divideix-la.`,
  outputCount: (found, wanted, count) =>
    `Hi ha ${counted(found, "sortida|sortides")}; n'hi hauria d'haver ${wanted}, una per cada entrada de count=${count}.`,
  lostLines:
    "Si aquesta única línia era un fitxer enviat amb curl -d, que esborra els salts de línia, fes servir --data-binary.",

  missingKey: (key) => `Falta la clau ${key}.`,
  unknownKey: (key, known) => `La clau ${key} és desconeguda${known && `; només s'admeten ${known}`}.`,
  repeatedKey: (key) => `La clau ${key} apareix dues vegades; hauria d'aparèixer un sol cop.`,
  endOfBody: "el final del text",
  aKey: "una clau entre cometes dobles",
  aValue: "un valor",
  aDigit: "un dígit",
  anEscape: "un escapament com \\n, \\\\ o \\u00e9",
  restOfString: "que la cadena continués o es tanqués; escriu el salt de línia com a \\n",
  level: "nivell|nivells d'imbricació",
  container: "llista|llistes i objectes",
  keyOrder: "clau|claus o ordres de claus diferents",
  tooComplex: (most, noun) => `Hi ha més de ${counted(most, noun)}, el màxim que es llegeix com a JSON.`,
  sendAsText: "Envia una entrada més gran com a text.",
};
