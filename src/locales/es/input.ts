import type * as en from "../en/input.ts";
import { type Ends, grammarOf } from "../grammar.ts";

const { one, many, counted, either } = grammarOf("es");

function span({ min, max }: Ends): string {
  return min === max ? `${min}` : `entre ${min} y ${max}`;
}

export const input: typeof en.input = {
  invalidInput: "Entrada no válida",
  invalidJson: "JSON no válido",
  invalidEncoding: "Codificación de texto no válida",
  place: (line, column) => `la línea ${line}, columna ${column}`,
  at: (places, detail) => `En ${places.join(", ")}: ${detail}`,
  moreListed: (count) => `Hay ${count} más en la lista.`,
  sentences: (first, second) => `${first} ${second}`.trim(),
  either: (items) => either(items),
  expected: (found, wanted) => `Se ha encontrado ${found}; se esperaba ${wanted}.`,
  expectedFor: (found, wanted, name) => `Se ha encontrado ${found}, pero ${name} debe ser ${wanted}.`,

  row: "fila",
  column: "columna",
  cell: "casilla",
  value: "valor|valores",
  item: "elemento",
  integer: "entero",
  number: "número",
  letter: "letra",
  character: "carácter|caracteres",
  node: "nodo",
  edge: "arista",
  case: "caso",
  counted: (count, noun) => counted(count, noun),

  numberOf: (noun) => `el número de ${many(noun)}`,
  numberOfCells: (rows, columns) => `el número de casillas (${rows} × ${columns})`,
  anItem: "un elemento",
  anItemOf: (key) => `un elemento de ${key}`,
  generatorVersion: "la versión del generador",
  aNode: "un nodo",
  anInteger: "un entero",
  anIntegerIn: (limit) => (limit.min === limit.max ? `${limit.min}` : `un entero ${span(limit)}`),
  aNumber: "un número",
  aDecimal: "un número como 1.5",
  aHugeNumber: "un número de magnitud mayor que 2^53 − 1",
  aString: (text) => `la cadena ${text}`,
  anObject: "un objeto",
  anArrayOf: (noun) => `una lista de ${many(noun)}`,
  aSizedArray: (count, noun) => `una lista de ${counted(count, noun)}`,
  aRowOf: (noun) => `una fila, como lista de ${many(noun)}`,
  aRowLike: (example) => `una fila, en una cadena como "${example}"`,
  aJsonType: (type) => `un valor JSON de tipo ${type}`,
  aWord: (isLine, { min, max }, noun) => `una ${isLine ? "línea" : "palabra"} de ${min} a ${max} ${many(noun)}`,
  aLetterIn: (isLetter, first, last) =>
    `${isLetter ? "una letra" : "un carácter"} entre ${first === " " ? "el espacio" : first} y ${last}`,
  aMatch: (name, pattern) => `${name}, con la forma /${pattern}/`,
  aBoardCell: "una casilla del tablero",
  aSpace: "un espacio (U+0020)",
  aFullWidth: (character, code, plain) => `${character} (${code}, un ${plain} de ancho completo)`,
  aByteOrderMark: "una marca de orden de bytes",
  holding: (text, character) => `${text}, que contiene ${character}`,
  nthCharacter: (character, place) => `${character} en la posición ${place}`,
  inCell: (character, row, column) => `${character} en la casilla ${column} de la fila ${row}`,
  oneLine: "una sola línea",
  noEdgeSpace: "un texto sin espacios en los extremos",
  endOfLine: "el final de la línea",
  endOfInput: "el final de la entrada",

  notUtf16:
    "Hay una marca de orden de bytes de UTF-16, pero lo que sigue no es UTF-16 válido. Guarda el archivo como UTF-8.",
  notText: (byte) =>
    `Se ha encontrado el byte ${byte}, que aquí no es texto. Se esperaba UTF-8, o UTF-16 con marca de orden de bytes.`,

  inputIsEmpty: (name) => `La entrada está vacía; se esperaba ${name}.`,
  inputEnds: (name) => `La entrada termina aquí; se esperaba ${name}.`,
  inputEndsAfter: (found, wanted) => `La entrada termina tras ${found}; debería haber ${wanted}.`,
  lineEnds: (name) => `La línea termina aquí; se esperaba ${name}.`,
  lineEndsInside: (name) => `La línea termina sin completar ${name}.`,
  leftOver: (found) => `Sobra ${found}; se esperaba el final de la entrada.`,
  emptyCell: "Hay una celda vacía antes de una llena; se esperaba un valor.",
  mixedSeparators: "Se mezclan comas con puntos y coma; usa un solo separador, porque una coma podría ser decimal.",
  afterComma: (found) =>
    `Se ha encontrado ${found} justo tras una coma, como en 5,000. Se esperaban enteros sin separador de miles ni decimales.`,
  decimalComma: (found, name) => `Hay una coma tras ${found}, pero ${name} se escribe con punto decimal.`,
  contestLayout:
    "Una entrada de concurso es ASCII, con el formato y las mayúsculas del enunciado y con espacios simples.",

  table: (rows, width) => `${rows} de ${width}`,
  onOneLine: (found, wanted) => `Hay ${found} en una sola línea; debería haber ${wanted}.`,
  afterSizes: (found, wanted) => `Hay ${found} tras los tamaños; la línea debería terminar ahí, o contener ${wanted}.`,
  wrongWidth: (found, noun, row, width) => `Hay ${found} (${one(noun)} ${row}); debería haber ${width}.`,
  unevenRow: (found, row, width) => `Hay ${found} en la fila ${row}; debería haber ${width}, como en la fila 1.`,
  notInGroups: (found, width) => `Hay ${found} en esta línea; deberían ir de ${width} en ${width}.`,
  tooMany: (most, noun) => `Hay más de ${counted(most, noun)}, el máximo permitido.`,
  endsEarly: (sentinel) => `Hay un elemento que se lee como ${sentinel}, que marca el final de la lista.`,
  swapped: (rows, columns) =>
    `Los tamaños parecen intercambiados: encajaría "${rows} ${columns}", primero las filas y luego las columnas.`,
  wrongLength: (found, noun, wanted, key, value) =>
    `Hay ${counted(found, noun)}; debería haber ${wanted}${key && `, porque ${key} es ${value}`}.`,

  outOfRange: (name, found, limit) =>
    `Se ha encontrado ${found}, pero ${name} debe ${limit.min === limit.max ? "ser" : "estar"} ${span(limit)}.`,
  outOfBigRange: (name, found, min, max) => `Se ha encontrado ${found}, pero ${name} debe estar entre ${min} y ${max}.`,
  unsafeInteger: (name, found, most) =>
    `Se ha encontrado ${found} para ${name}, pero ningún entero puede ser menor que -${most} ni mayor que ${most}.`,
  notABigInteger: (name, found) =>
    `Se ha encontrado ${found}, pero ${name} debe ser un entero, que en JSON va en una cadena.`,
  tooFine: (name, found, decimals) =>
    `Se ha encontrado ${found}, pero ${name} admite como mucho ${counted(decimals, "decimal|decimales")}.`,
  repeated: (found, name) => `Aparece ${found} por segunda vez, pero no puede haber repeticiones en ${name}.`,
  notAPermutation: (found, length) =>
    `Aparece ${found} por segunda vez; cada número de 1 a ${length} debe aparecer una vez.`,
  unsorted: (found, name) => `Aparece ${found} tras un elemento mayor; se esperaba ${name} en orden ascendente.`,
  loop: (edge) => `La arista ${edge} une un nodo consigo mismo.`,
  repeatedEdge: (edge) => `La arista ${edge} une los mismos nodos que una anterior.`,
  notATree: (edge) => `La arista ${edge} cierra un ciclo; se esperaba un árbol.`,
  notConnected: (from, to) => `No hay camino de ${from} a ${to}; se esperaba un grafo conexo.`,
  cycle: "Hay un ciclo, y no debería haber ninguno.",
  breaksRule: (rule) => `La entrada incumple una regla: ${rule}`,
  rowBreaksRule: (noun) => `Aquí se incumple una regla (${one(noun)}).`,
  limits: (limits) => `Los límites son: ${limits.join("; ")}.`,
  limit: (key, limit) => `${key} ${span(limit)}`,
  anExplanation: "La explicación",
  aPicture: "El dibujo",
  shrinking: "La reducción",
  tooLargeFor: (feature) => `${feature} solo se ofrece hasta el tamaño del concurso, y esta entrada es mayor.`,
  tooMuchWork: (total, unit, most) =>
    `Los casos ya suman ${total} ${unit}, y una llamada corrige como mucho ${most}. Divídela.`,
  outputCount: (found, wanted, count) =>
    `Hay ${counted(found, "salida")}; debería haber ${wanted}, una por cada entrada de count=${count}.`,
  lostLines:
    "Si esta única línea era un archivo enviado con curl -d, que borra los saltos de línea, usa --data-binary.",

  missingKey: (key) => `Falta la clave ${key}.`,
  unknownKey: (key, known) => `La clave ${key} es desconocida${known && `; solo se admiten ${known}`}.`,
  repeatedKey: (key) => `La clave ${key} aparece dos veces; debería aparecer una.`,
  endOfBody: "el final del texto",
  aKey: "una clave entre comillas dobles",
  aValue: "un valor",
  aDigit: "un dígito",
  anEscape: "un escape como \\n, \\\\ o \\u00e9",
  restOfString: "que la cadena siguiera o se cerrara; escribe el salto de línea como \\n",
  level: "nivel|niveles de anidamiento",
  container: "lista|listas y objetos",
  keyOrder: "clave|claves u órdenes de claves distintos",
  tooComplex: (most, noun) => `Hay más de ${counted(most, noun)}, el máximo que se lee como JSON.`,
  sendAsText: "Envía una entrada mayor como texto.",
};
