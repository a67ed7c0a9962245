import type * as en from "../en/verdicts.ts";
import { grammarOf } from "../grammar.ts";

const { counted } = grammarOf("es");

export const verdicts: typeof en.verdicts = {
  right: "La salida es correcta.",
  notRight: "La salida no es una respuesta correcta.",
  wrongForm: "La salida no tiene la forma que pide el enunciado.",
  outputIsEmpty: "La salida está vacía, pero la respuesta no.",
  outputEnds: (lines) => `La salida termina tras ${counted(lines, "línea")}, pero la respuesta continúa.`,
  shouldEnd: (line) => `La salida debería terminar antes de la línea ${line}.`,
  lineDiffers: (line) => `La línea ${line} no coincide con la respuesta.`,
  lineRepeats: (line) => `La línea ${line} repite una anterior.`,
  lineIsExtra: (line) => `La línea ${line} no está en la respuesta.`,
  lacking: (lines) => `tiene ${counted(lines, "línea")} de menos`,
  exceeding: (lines) => `tiene ${counted(lines, "línea")} de más`,
  lineTotals: (faults) => `La salida ${faults.join(" y ")}. Vale cualquier orden.`,
  exactDecimals: (decimals) => `Ese número debe tener exactamente ${counted(decimals, "decimal|decimales")}.`,
  noAnswer: "No hay respuesta para esta entrada",
  noStoredAnswer:
    "Este problema solo tiene respuestas para sus propias entradas, y esta no es una de ellas, así que no se ha evaluado nada. Usa un ejemplo o una entrada que hayas recibido, tal cual: los espacios y las líneas vacías cuentan.",
  onlySpacing: "Los valores son correctos, pero no los espacios o saltos de línea que los separan.",
  onlyCase: "Solo fallan las mayúsculas y minúsculas, que cuentan como distintas.",
  invisible: (line, code) => `La línea ${line} contiene ${code}, un carácter que no se ve.`,
  strayMark: (line) => `La línea ${line} contiene U+FEFF, una marca de orden de bytes de más, que no se ve.`,
  lookAlike: (line, character) => `La línea ${line} contiene ${character}, que solo se parece a su equivalente ASCII.`,
  decomposed: (line, letter) =>
    `La línea ${line} contiene ${letter} como una letra y un acento aparte, pero la respuesta lo tiene como un solo carácter. Solo se ven iguales.`,
  composed: (line, letter) =>
    `La línea ${line} contiene ${letter} como un solo carácter, pero la respuesta lo tiene como una letra y un acento aparte. Solo se ven iguales.`,
  doubledReturn:
    "Las líneas acaban en \\r\\r\\n, lo que deja una línea vacía tras cada una. Escribe solo \\n: en Windows ya se convierte en \\r\\n.",
  severalFit: (mistakes, inputs) =>
    `Hay ${mistakes} errores conocidos que escriben justo esto, y ${inputs > 1 ? "estas entradas no permiten" : "esta entrada no permite"} distinguirlos.`,

  extraText:
    "Tu programa escribe algo antes de su respuesta, como un mensaje para pedir datos, una etiqueta o una línea de depuración. Escribe solo la respuesta.",
  ownWordsFirst:
    "La salida empieza con palabras que el enunciado no pide, como un mensaje para pedir datos o una etiqueta. ¿Qué pide escribir este ejercicio? Compara toda la salida con un ejemplo.",
  decimalPoint: "Un número entero sale con punto decimal. ¿Está en un tipo de coma flotante, o viene de una división?",
  decimals:
    'Escribe cada número real con tantos decimales como pide el enunciado, ceros incluidos. Para dos, usa f"{x:.2f}" en Python, printf("%.2f", x) en C y Java, o x.toFixed(2) en JavaScript. En Python, round() quita los ceros finales.',
  collection:
    "La salida tiene paréntesis, corchetes, comas o comillas, como al escribir una lista o una tupla entera. Escribe solo los valores.",
  caseOrSpacing:
    "Escribe las palabras igual que el enunciado: cuentan las mayúsculas y minúsculas, y también los espacios y saltos de línea.",
  wrapped: (bits) =>
    `Puede que un número haya desbordado un entero de ${bits} bits. ¿Hasta dónde pueden crecer tus valores?`,
  neitherAnswer: "La salida no es ninguna de las dos respuestas que admite el enunciado.",
  slashN:
    "La salida tiene los caracteres /n o \\n donde debería acabar una línea. Un salto de línea se escribe \\n, con una sola barra invertida.",
  commaForPoint:
    "Un número real sale con coma, como 0,25. Escribe un punto: 0.25. En Java, da el formato con Locale.ROOT.",
  padding: "Un número tiene ceros de más o de menos delante, como 5 y 05. Escríbelo igual que el enunciado.",
  separators:
    "La puntuación que acompaña a los números no es la del enunciado. Compárala con un ejemplo, signo a signo.",
  otherWords:
    "Las palabras que acompañan a los números no son las del enunciado. Escribe solo las de un ejemplo, y ninguna tuya.",
  endless:
    "La salida es muchas veces más larga que la respuesta. ¿Hay un bucle que escribe y dura demasiado, o no acaba nunca?",
  emptyLines: "La salida tiene líneas vacías de más o de menos. Cuentan todas, salvo las del final.",
  lineBreaks: "La salida no está dividida en líneas como pide el enunciado. ¿Dónde debe acabar cada línea?",
  indentation: "Una línea empieza con espacios de más o de menos.",
  tabs: "Los tabuladores y los espacios se parecen, pero no son lo mismo. Usa los que pide el enunciado: un tabulador es \\t.",
  spaces: "Hay espacios de más o de menos entre los valores de una línea.",
  garbage:
    "La salida tiene bytes que no son texto. ¿De dónde los saca el programa? En C, son causas frecuentes una cadena sin \\0 al final, una posición que nunca recibió un valor y un carácter cambiado por error.",
  constant:
    "La salida es la misma para todas las entradas. Sigue una entrada por el programa: ¿dónde deja el resultado de depender de ella?",
  inputUnchanged:
    "Las salidas incorrectas solo repiten la entrada. ¿Qué lee el programa, y qué hace con ello antes de escribirlo?",
  someAreEmpty:
    "Con algunas entradas la salida está vacía, aunque la respuesta no lo está. Sigue una de ellas por el programa: ¿por qué no se escribe ningún resultado?",
  opposite: "Cada salida es la contraria de las dos respuestas. ¿Qué decide cuál se escribe?",
  inMostCases: "Lo que sigue vale para la mayoría de las salidas incorrectas, aunque no para todas.",
  lineByLine: "Mira cada línea por separado.",
  reversed: "La salida es la respuesta en orden inverso.",
  reordered: "La salida tiene los valores de la respuesta, pero en otro orden.",
  firstMissing: "Falta el primer elemento de la respuesta. ¿Dónde debería escribirlo el programa, y qué pasa ahí?",
  lastMissing: "Falta el último elemento de la respuesta. ¿Dónde debería escribirlo el programa, y qué pasa ahí?",
  firstExtra: "Sobra un elemento al principio. ¿Qué paso del programa lo escribe?",
  lastExtra: "Sobra un elemento al final. ¿Qué paso del programa lo escribe?",
  startMissing: "La salida es solo el final de la respuesta: falta el principio.",
  endMissing: "La salida empieza como la respuesta, pero acaba demasiado pronto.",
  startExtra: "La salida acaba con la respuesta, pero tiene algo más antes. ¿Qué paso del programa lo escribe?",
  endExtra: "La salida empieza con la respuesta, pero continúa después.",
  oneTooHigh: "Cada número incorrecto se pasa en 1. Haz a mano un caso pequeño: ¿dónde gana ese 1 el programa?",
  oneTooLow: "Cada número incorrecto se queda corto en 1. Haz a mano un caso pequeño: ¿dónde pierde ese 1 el programa?",
  wrongSign: "Cada número incorrecto solo tiene mal el signo.",
  fractionLost:
    "Cada número incorrecto ha perdido sus decimales. ¿Dónde se pierden: al leer, en el tipo de una variable, en una división o al escribir?",
  fewDecimals: "Cada número incorrecto solo está redondeado a menos decimales de los que pide el enunciado.",
  charactersMissing: "La salida es la respuesta sin algunos de sus caracteres. ¿Cuáles se pierden?",
  firstWrong: "Solo el primer número es incorrecto.",
  lastWrong: "Solo el último número es incorrecto.",
  unlikeAnswer:
    "La salida no se parece en nada a una respuesta. ¿Escribe el programa su resultado, y es el programa de este ejercicio?",
  sameWhenWrong:
    "Las salidas incorrectas son todas iguales, aunque sus respuestas no lo son. ¿De dónde saca el programa ese resultado?",
  printedAgain: "La respuesta se escribe más de una vez.",
  middleWrong: "Solo el segundo de los tres números es incorrecto.",
  charactersExtra: "La salida es la respuesta con algunos caracteres de más. ¿Cuáles sobran?",
  sameNumber: (value) =>
    `Cada salida incorrecta tiene un ${value} que no debería estar ahí. ¿De dónde saca el programa ese número?`,
  inputFirst:
    "Cuando la salida es incorrecta, tiene el primer número de la entrada donde no corresponde. Sigue uno de esos casos por el programa: ¿cómo llega a escribirse ese número?",
  inputLast:
    "Cuando la salida es incorrecta, tiene el último número de la entrada donde no corresponde. Sigue uno de esos casos por el programa: ¿cómo llega a escribirse ese número?",
  moreLines: "La salida tiene más líneas que la respuesta. ¿Qué pide escribir el enunciado, y cuántas veces?",
  fewerLines: "La salida tiene menos líneas que la respuesta.",
};
