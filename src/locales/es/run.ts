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

  otherLanguage: "Mi programa está en C, C++ o Java",
  myLanguage: "Mi lenguaje",
  myComputer: "Mi ordenador",
  makeFolder: (file) => `Crea una carpeta nueva y guarda en ella tu programa como ${file}.`,
  nameClass: "Llama Main a su clase y quita la línea package, si la hay.",
  saveInputs: (first) =>
    `Descarga la entrada y, si es un zip, descomprímelo. Mueve ${first}, y los demás si los hay, a esa carpeta.`,
  openTerminal: {
    Windows:
      "Abre la carpeta en el Explorador de archivos. Haz clic en la barra de direcciones, escribe cmd y pulsa Intro. Se abre un terminal.",
    macOS: "Abre la aplicación Terminal. Escribe cd y un espacio, arrastra la carpeta a la ventana y pulsa Intro.",
    Linux: "Abre la carpeta, haz clic derecho en un hueco vacío y elige Abrir en un terminal.",
  },
  compile: "Pega esto allí y pulsa Intro. Compila tu programa y, si todo va bien, no escribe nada.",
  ifNotFound: "Si no se encuentra la orden:",
  installJava: "instala un JDK, por ejemplo desde adoptium.net, y vuelve a abrir el terminal.",
  installCompiler: {
    Windows: "instala GCC, por ejemplo desde winlibs.com, añade su carpeta bin al PATH y vuelve a abrir el terminal.",
    macOS: "ejecuta antes xcode-select --install y vuelve a probar.",
    Linux: "instala gcc y g++. En Ubuntu, ejecuta sudo apt install build-essential y vuelve a probar.",
  },
  runAll: (first) =>
    `Después, esto. Ejecuta tu programa con cada entrada y guarda lo que escribe en ${first}, y así sucesivamente. Si no termina, pulsa Ctrl+C.`,
  copy: "Copiar",
  saveInput: "Guardar mi entrada",
  checkOutput: "Abre ese archivo en «Mi salida».",
};
