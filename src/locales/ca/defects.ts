import type * as en from "../en/defects.ts";

export const defects: typeof en.defects = {
  where: "On",
  warnings: "El compilador avisa",
  place: (file, line) => `${file}, línia ${line}`,
  sameOutputs: "Les seves sortides són iguals en totes les proves.",

  stopped: "El programa s'ha aturat aquí.",
  exception: (name) => `El programa s'ha aturat aquí amb ${name}.`,
  index: (index, last) => `Aquí es fa servir l'índex ${index} d'un vector amb índexs que van de 0 a ${last}.`,
  outOfBounds: "Aquí se surt d'un vector o d'una cadena: un índex està malament, o hi falta espai.",
  emptyContainer: "Aquí s'agafa un element d'un contenidor buit.",
  overflowOf: (sum, type) => `El resultat de ${sum} no cap en el tipus ${type}.`,
  overflow: "Aquí hi ha un nombre que no cap en el seu tipus.",
  divisionByZero: "Aquí es divideix per zero.",
  noReturn: "Aquesta funció pot acabar sense retornar cap valor.",
  freedMemory: "Aquí es fa servir memòria ja alliberada, o una variable que ja no existeix.",
  overlappingCopy: (name) => `${name} no pot copiar entre zones que se superposen, com aquestes: fes servir memmove.`,
  fullStack: "La pila s'ha esgotat aquí, per una recursió massa profunda o un vector local enorme.",
  badAddress:
    "Aquí es fa servir memòria que no és del programa: busca un índex erroni, un punter sense valor o un & que falti.",

  unset: (name) => `${name} es fa servir abans de tenir un valor.`,
  maybeUnset: (name) => `Pot ser que ${name} es faci servir abans de tenir un valor.`,
  needsAddress: "scanf necessita l'adreça de la variable: posa & davant del seu nom.",
  wrongFormat: (wanted, given) => `El format demana el tipus ${wanted}, però rep ${given}.`,
  formatCount: "El format necessita un % per a cada valor que el segueix, i un valor per a cada %.",
  stringComparison:
    "Aquí es comparen adreces, no text: fes servir strcmp per a cadenes, i cometes simples per a un caràcter.",
  chainedComparison: "a < b < c no vol dir el mateix que en matemàtiques: escriu a < b && b < c.",
  longCharacter: "Entre cometes simples només hi cap un caràcter, com ara 'a' o '\\n'.",
  assignmentAsCondition: "Aquesta condició assigna amb =, i per comparar cal ==.",
  emptyIf: "El ; després d'aquesta condició acaba l'if, així que el que segueix s'executa sempre.",
};
