import type * as en from "../en/returns.ts";

export const returns: typeof en.returns = {
  noValue: "ningún valor",
  truthValue: "un booleano (verdadero o falso)",
  numberValue: "un número",
  stringValue: "una cadena de texto",
  listValue: "una lista",
  setValue: "un conjunto",
  dictionaryValue: "un diccionario",
  otherValue: "otro tipo de objeto",
  returnedWrongKind: (found, wanted) => `Es ${found}, pero la función debe devolver ${wanted}.`,
  holdsWrongKind: (found, wanted) => `Contiene ${found} donde debería contener ${wanted}.`,
  returnedNothing: "La función no ha devuelto ningún valor. ¿Terminan todos sus caminos en un return?",
  wrongValue: "Ese valor no es correcto.",
  tooManyItems: "A la lista le sobran elementos.",
  tooFewItems: "A la lista le faltan elementos.",
  wrongOrder: "Los elementos son correctos, pero su orden no.",
  notAValue:
    "Se esperaba un valor escrito como en el código, por ejemplo 3, True, 'abc' o [1, 2]. Una cadena necesita sus comillas.",
  aCall: (signature) => `una llamada a ${signature}, con un valor como 3, True, 'abc' o [1, 2] por cada parámetro`,
  writeFunction: (signature) =>
    `Escribe la función \`${signature}\`. Debe devolver su respuesta: no lee ninguna entrada, y lo que escriba en pantalla se ignora.`,
  itemsInAnyOrder: "Los elementos de la lista devuelta pueden ir en cualquier orden.",
  parametersHeading: "Parámetros",
  callHeading: "Llamada",
  resultHeading: "Resultado",
};
