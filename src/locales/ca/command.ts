import type * as en from "../en/command.ts";

export const command: typeof en.command = {
  compiling: "S'està compilant…",
  stressing: (passed, seconds) => `Superades: ${passed}. Temps restant: ${seconds} s…`,
  noMoreInputs: "El problema no té més entrades per provar.",
  seed: (seed) => `Per repetir aquestes entrades, afegeix --seed ${seed}`,
  saved: (path) => `L'entrada s'ha desat a ${path}`,

  compilerOverLimit: "El compilador ha trigat massa o ha escrit massa.",
  noMainMethod: "Cap classe no té public static void main(String[] args).",

  cannotRead: (path, cause) => `No es pot llegir ${path}: ${cause}`,
  cannotWrite: (path, cause) => `No es pot escriure ${path}: ${cause}`,
  unknownLanguage: (path, extensions) =>
    `No es reconeix el llenguatge de ${path}. S'esperava una d'aquestes extensions: ${extensions}. Per a qualsevol altre, escriu l'ordre que l'executa després de --`,
  cannotStart: (command, cause) =>
    `No es pot iniciar ${command}. Comprova que està instal·lat i al teu PATH. (${cause})`,
  brokenToolchain: (language, cause) =>
    `Aquest ordinador no pot compilar i executar ni tan sols un programa buit en ${language}: ${cause}`,
  sandboxFailed: (cause) => `L'entorn aïllat ha fallat: ${cause}`,
  machineBusy: "Aquest ordinador està massa ocupat per executar el programa.",
  machineOutOfMemory: "Aquest ordinador s'ha quedat sense memòria mentre s'executava el programa.",
  diskFull: "El disc de la carpeta temporal és ple.",
  unreachable: (url, cause) => `No es pot connectar amb ${url}: ${cause}`,
  notOurServer: (url, status) => `${url} ha respost amb HTTP ${status}, i no com ho fa answerkey. Comprova l'adreça.`,
  needsKey: "Aquest servidor demana una clau. Posa-la a la variable d'entorn ANSWERKEY_KEY.",
  wrongKey: "Aquest servidor no coneix la clau d'ANSWERKEY_KEY.",
};
