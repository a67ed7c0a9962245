import type * as en from "../en/command.ts";

export const command: typeof en.command = {
  compiling: "Compilando…",
  stressing: (passed, seconds) => `Superadas: ${passed}. Tiempo restante: ${seconds} s…`,
  noMoreInputs: "El problema no tiene más entradas que probar.",
  seed: (seed) => `Para repetir estas entradas, añade --seed ${seed}`,
  saved: (path) => `La entrada se ha guardado en ${path}`,

  compilerOverLimit: "El compilador ha tardado demasiado o ha escrito demasiado.",
  noMainMethod: "Ninguna clase tiene public static void main(String[] args).",

  cannotRead: (path, cause) => `No se puede leer ${path}: ${cause}`,
  cannotWrite: (path, cause) => `No se puede escribir ${path}: ${cause}`,
  unknownLanguage: (path, extensions) =>
    `No se reconoce el lenguaje de ${path}. Se esperaba una de estas extensiones: ${extensions}. Para cualquier otro, escribe la orden que lo ejecuta después de --`,
  cannotStart: (command, cause) =>
    `No se puede iniciar ${command}. Comprueba que está instalado y en tu PATH. (${cause})`,
  brokenToolchain: (language, cause) =>
    `Este equipo no puede compilar y ejecutar ni siquiera un programa vacío en ${language}: ${cause}`,
  sandboxFailed: (cause) => `El entorno aislado ha fallado: ${cause}`,
  machineBusy: "Este equipo está demasiado ocupado para ejecutar el programa.",
  machineOutOfMemory: "Este equipo se ha quedado sin memoria mientras se ejecutaba el programa.",
  diskFull: "El disco de la carpeta temporal está lleno.",
  unreachable: (url, cause) => `No se puede conectar con ${url}: ${cause}`,
  notOurServer: (url, status) =>
    `${url} ha respondido con HTTP ${status}, y no como lo hace answerkey. Comprueba la dirección.`,
  needsKey: "Este servidor pide una clave. Ponla en la variable de entorno ANSWERKEY_KEY.",
  wrongKey: "Este servidor no conoce la clave de ANSWERKEY_KEY.",
};
