import type * as en from "../en/run.ts";

export const run: typeof en.run = {
  yourProgram: "Tu programa",
  writtenIn: "Escrito en",
  placeholder: {
    python: "# Lee con input() y escribe con print().",
    javascript: '// Lee con require("fs").readFileSync(0, "utf8") y escribe con console.log().',
  },
  save: "Guardar como archivo",
  undo: "Recuperar mi programa",
  notRunnable: (name) => `No se puede ejecutar ${name} aquí. Esta página ejecuta Python (.py) y JavaScript (.js).`,

  test: "Probar mi programa",
  runOnInput: "Ejecutar con mi entrada",
  stop: "Detener",
  stopped: "Detenido.",
  running: "Ejecutando",
  report: "Informe",
  outdated: "Este informe es anterior a tu último cambio.",
  useInput: "Usar como mi entrada",

  downloading: (received, total) => `Descargando lo que ejecuta tu programa, solo esta vez: ${received} de ${total}…`,
  starting: "Iniciando…",
  slow: "Una ejecución está tardando mucho. Si puede ser un bucle infinito, puedes detenerla.",
  cannotLoad: (cause) =>
    `No se ha podido cargar lo que ejecuta tu programa (${cause}). Comprueba tu conexión y vuelve a intentarlo.`,
  noReply: "ha tardado demasiado",

  notJudged: "Sin evaluar: el navegador ha llegado a su propio límite",
  outOfMemory:
    "El programa necesitaba más memoria de la que puede dar este navegador. ¿Crece alguna lista en un bucle infinito?",
  outOfStack:
    "La recursión es más profunda de lo que permite este navegador. Comprueba que llega a un caso base. Si es así, usa un bucle o ejecuta el programa en tu ordenador.",
  noFeature:
    "El programa usa algo que el navegador no tiene, como un módulo que no es de la biblioteca estándar. Comprueba cómo has escrito su nombre. Si está bien, prescinde de ello o ejecuta el programa en tu ordenador.",
};
