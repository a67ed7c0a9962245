import type * as en from "../en/page.ts";
import { grammarOf } from "../grammar.ts";

const { plural, list } = grammarOf("es");

export const page: typeof en.page = {
  language: "Idioma",
  automatic: "Automático",
  bytes: (count) => plural(count, "# byte", "# bytes"),

  copied: "Copiado",
  copyByHand: "El portapapeles no está disponible. Copia esto a mano:",
  dismiss: "Cerrar",

  dropOr: "Suelta un archivo o ",
  openOne: "abre uno",
  place: (line, column) => `Línea ${line}, columna ${column}`,
  fileTooLarge: (name, size) => `No se puede abrir ${name}. Ocupa ${size} y es demasiado grande.`,
  fileUnreadable: (name) => `No se puede abrir ${name}. Puede que sea una carpeta o que se haya movido.`,
  oneFileOnly: (count) => `Este cuadro admite un archivo, no ${count}.`,
  filesAreInputs: "Son entradas o programas. Usa los archivos que ha escrito tu programa.",
  filesUnmatched: (names, count) =>
    `No se sabe qué caso usar para ${list(names)}. Termina el nombre de cada archivo con su propio número del 1 al ${count}, como en 1.out.`,

  loadingEditor: "Cargando el editor",
  editorFailed: "No se ha podido cargar el editor. Comprueba tu conexión y recarga la página.",
  accepted: "Aceptado",
  wrongAnswer: "Respuesta incorrecta",
  presentationError: "Error de presentación",
  goToLine: (line) => `Ir a la línea ${line}`,
  firstDifference: "La primera diferencia",
  yours: "La tuya",
  expected: "Esperada",
  missing: "Falta",
  extra: "Sobra",
  hint: "Pista.",
};
