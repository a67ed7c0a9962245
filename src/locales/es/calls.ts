import type * as en from "../en/calls.ts";

export const calls: typeof en.calls = {
  returnedNot: (call, value, right) => `${call} devolvió ${value}; se esperaba ${right}.`,
  returned: (call, value) => `${call} devolvió ${value}.`,
  didNotReturn: (call) => `${call} no llegó a devolver nada.`,
  printsInstead: "La función escribe su respuesta en pantalla, pero debe devolverla. Usa return en vez de escribirla.",
  readsInput: "La función lee de la entrada, pero no hay ninguna. Sus valores llegan en los parámetros.",
  exits: "El programa terminó antes. Usa return en vez de exit.",
  missing: (wanted) =>
    `El archivo no define ninguna función. Escribe ${wanted}, fuera de cualquier otra función, clase o bloque.`,
  onlyOthers: (wanted, found) => `Falta la función ${wanted}. El archivo solo define ${found}.`,
  misspelt: (wanted, found) => `La función debe llamarse ${wanted}, pero la tuya se llama ${found}. ¿Está mal escrito?`,
  otherParameters: (own, wanted) => `Tu función tiene otros parámetros: es ${own}, pero debe ser ${wanted}.`,
  otherLanguage: (name, file) =>
    `Solo se puede llamar a la función ${name} en un archivo de Python o JavaScript, y ${file} no lo es.`,
  noFunction: (id) => `${id} pide un programa que lea su entrada, y no tiene ninguna función a la que llamar.`,
  printed: "Lo que escribió la llamada",
  missingItems: "Elementos que faltan",
  extraItems: "Elementos incorrectos o repetidos",
};
