import type * as en from "../en/defects.ts";

export const defects: typeof en.defects = {
  where: "Dónde",
  warnings: "El compilador avisa",
  place: (file, line) => `${file}, línea ${line}`,
  sameOutputs: "Sus salidas son iguales en todas las pruebas.",

  stopped: "El programa se detuvo aquí.",
  exception: (name) => `El programa se detuvo aquí con ${name}.`,
  index: (index, last) => `Aquí se usa el índice ${index} de un vector cuyos índices van de 0 a ${last}.`,
  outOfBounds: "Aquí se sale de un vector o de una cadena: un índice está mal, o falta espacio.",
  emptyContainer: "Aquí se toma un elemento de un contenedor vacío.",
  overflowOf: (sum, type) => `El resultado de ${sum} no cabe en el tipo ${type}.`,
  overflow: "Aquí hay un número que no cabe en su tipo.",
  divisionByZero: "Aquí se divide entre cero.",
  noReturn: "Esta función puede terminar sin devolver un valor.",
  freedMemory: "Aquí se usa memoria ya liberada, o una variable que ya no existe.",
  overlappingCopy: (name) => `${name} no puede copiar entre zonas que se solapan, como estas: usa memmove.`,
  fullStack: "La pila se agotó aquí, por una recursión demasiado profunda o un vector local enorme.",
  badAddress:
    "Aquí se usa memoria que no es del programa: busca un índice erróneo, un puntero sin valor o un & que falte.",

  unset: (name) => `${name} se usa antes de tener un valor.`,
  maybeUnset: (name) => `Puede que ${name} se use antes de tener un valor.`,
  needsAddress: "scanf necesita la dirección de la variable: pon & delante de su nombre.",
  wrongFormat: (wanted, given) => `El formato pide el tipo ${wanted}, pero recibe ${given}.`,
  formatCount: "El formato necesita un % por cada valor que le sigue, y un valor por cada %.",
  stringComparison:
    "Aquí se comparan direcciones, no texto: usa strcmp para cadenas, y comillas simples para un carácter.",
  chainedComparison: "a < b < c no significa lo mismo que en matemáticas: escribe a < b && b < c.",
  longCharacter: "Entre comillas simples solo cabe un carácter, como 'a' o '\\n'.",
  assignmentAsCondition: "Esta condición asigna con =, y para comparar se usa ==.",
  emptyIf: "El ; tras esta condición termina el if, así que lo que sigue se ejecuta siempre.",
};
