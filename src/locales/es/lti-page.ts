import type * as en from "../en/lti-page.ts";
import { grammarOf } from "../grammar.ts";

const { plural, list } = grammarOf("es");

export const ltiPage: typeof en.ltiPage = {
  loading: "Cargando…",
  openFromCourse: "Abre la actividad desde tu curso.",
  noAnswer: "El servidor no ha respondido. Lo que has escrito sigue aquí, así que inténtalo de nuevo.",
  refusal: (title, detail) => `${title}. ${detail}`,
  tryAgain: "Reintentar",

  standing: "Tu progreso",
  best: (passed, total) => `Tu mejor puntuación es ${passed} de ${total}.`,
  earlierGrade: (passed, total) => `Tu nota sigue siendo ${passed} de ${total}, de antes de que cambiara el ejercicio.`,
  delivered: "Ya está en el libro de calificaciones.",
  pending: "Está guardada y de camino al libro de calificaciones.",
  refused: "Está guardada, pero el libro de calificaciones la ha rechazado. Tu docente puede ver por qué.",
  ungraded: "Está guardada.",
  withheld: "Está guardada. El libro de calificaciones tiene otra nota tuya, que se mantiene.",
  late: (passed, total) =>
    `Está guardada, pero llegó fuera de plazo. Tu nota seguirá siendo ${passed} de ${total} hasta que tu docente la envíe.`,
  attemptsLeft: (left, limit) => `Intentos restantes: ${left} de ${limit}.`,
  noAttemptsLeft: "No te quedan intentos.",
  noLimit: "Puedes entregar tantas veces como quieras.",
  closed: "Este ejercicio se ha cerrado y ya no admite entregas.",
  due: (date) => `Fecha de entrega: ${date}.`,
  closes: (date) => `Cierre: ${date}.`,
  closedAt: (date) => `Se cerró: ${date}.`,

  statement: "El enunciado",
  forStudents:
    "Estas entradas son solo tuyas. Ejecuta tu programa con cada una y entrega lo que imprima. Cuenta tu mejor puntuación.",
  forInstructors: "Esto es una vista previa. Cada estudiante recibe otras entradas, y lo que entregues no se registra.",
  forGuests: "No eres estudiante de este curso, así que lo que entregues se corrige, pero no se registra.",
  onlyTotal: "Solo verás el total, porque un veredicto revelaría cada respuesta.",
  restored: "Los cuadros contienen tu última entrega.",
  restoredDrafts: "Los cuadros contienen lo último que escribiste. Todavía no lo has entregado.",
  scoredWhole: "Cada entrega se puntúa entera: no borres las salidas correctas.",
  notSaved: "No se han podido guardar tus últimos cambios. No cierres esta página hasta que los entregues.",
  edited: (cases) =>
    `El problema se ha modificado, así que ${plural(cases.length, "la entrada", "las entradas")} ${list(cases)} ${plural(cases.length, "es nueva", "son nuevas")}. No has gastado ningún intento.`,
  notKept: (cases) =>
    `${plural(cases.length, "No se guardó la salida", "No se guardaron las salidas")} ${list(cases)}, por su longitud.`,

  runHere: "Ejecuta tu programa aquí",
  aboutEditor:
    "Escribe o abre un programa en Python o JavaScript. Esta página lo prueba con los ejemplos y lo entrega por ti.",
  openEditor: "Abrir el editor",
  otherLanguage: "Mi programa está en C, C++ o Java",
  runElsewhere: "O ejecútalo en tu ordenador",

  files: "Todos los archivos",
  downloadAll: "Descargar todas las entradas",
  openAll: "Abrir todas las salidas",
  dropAll: "O suéltalas en esta página. Termina cada nombre con su número, como en 1.out.",
  filled: (cases) => `${plural(cases.length, "Se ha cargado la salida", "Se han cargado las salidas")} ${list(cases)}.`,

  caseName: (number) => `Caso ${number}`,
  input: (number) => `Entrada ${number}`,
  output: (number) => `Salida ${number}`,
  download: "Descargar",
  copy: "Copiar",
  notAnOutputFile: (name) =>
    `${name} es una entrada o un programa, no una salida. Ejecuta tu programa con la entrada y pon aquí lo que imprima.`,
  replaced: (number) =>
    `La entrada ${number} es nueva. Si ejecutaste tu programa antes del cambio, vuelve a ejecutarlo.`,
  isConsole: (number, line) =>
    `La salida ${number} tiene una línea de tu editor o terminal: «${line}». Deja solo lo que imprimió tu programa, sin la entrada que escribiste.`,
  isInput: (number, input) =>
    `La salida ${number} es igual que la entrada ${input}. Este cuadro es para lo que imprime tu programa.`,
  isProgram: (number) => `La salida ${number} parece un programa. Ejecútalo con la entrada y pon aquí lo que imprima.`,

  handIn: "Entregar",
  handingIn: "Entregando…",
  shortcut: "O pulsa Ctrl+Intro en un cuadro.",
  empty: (blanks, total) => `${blanks} de ${total} salidas ${plural(blanks, "sigue vacía", "siguen vacías")}.`,
  lastAttempt: (cases) =>
    `Es tu último intento, y ${plural(cases.length, "la salida", "las salidas")} ${list(cases)} ${plural(cases.length, "está vacía", "están vacías")}.`,
  unexpectedlyLast:
    "Ahora solo te queda un intento, quizá porque has entregado desde otra pestaña. Esta entrega lo gastaría.",
  alsoCheck: (cases) => `Revisa también ${plural(cases.length, "el caso", "los casos")} ${list(cases)}.`,
  handInAnyway: "Entregar de todos modos",
  keepWorking: "Seguir trabajando",

  result: "Resultado",
  right: (passed, total) => `${passed} de ${total} ${plural(passed, "correcta", "correctas")}`,
  toMend: "Por corregir:",
  wrong: "Incorrectas:",
  repeat: "Son las mismas salidas de tu última entrega, así que no has gastado ningún intento.",
};
