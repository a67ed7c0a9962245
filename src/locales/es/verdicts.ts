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
    "Tu programa escribe algo antes de su respuesta, como un mensaje para pedir datos o una línea de depuración. Escribe solo la respuesta.",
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
};
