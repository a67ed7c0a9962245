import type * as en from "../en/returns.ts";

export const returns: typeof en.returns = {
  noValue: "cap valor",
  truthValue: "un booleà (cert o fals)",
  numberValue: "un nombre",
  stringValue: "una cadena de text",
  listValue: "una llista",
  setValue: "un conjunt",
  dictionaryValue: "un diccionari",
  otherValue: "un altre tipus d'objecte",
  returnedWrongKind: (found, wanted) => `És ${found}, però la funció ha de retornar ${wanted}.`,
  holdsWrongKind: (found, wanted) => `Conté ${found} on hauria de contenir ${wanted}.`,
  returnedNothing: "La funció no ha retornat cap valor. Tots els seus camins acaben en un return?",
  wrongValue: "Aquest valor no és correcte.",
  tooManyItems: "A la llista li sobren elements.",
  tooFewItems: "A la llista li falten elements.",
  wrongOrder: "Els elements són correctes, però el seu ordre no.",
  notAValue:
    "S'esperava un valor escrit com al codi, per exemple 3, True, 'abc' o [1, 2]. Una cadena necessita les cometes.",
  aCall: (signature) => `una crida a ${signature}, amb un valor com 3, True, 'abc' o [1, 2] per a cada paràmetre`,
  writeFunction: (signature) =>
    `Escriu la funció \`${signature}\`. Ha de retornar la resposta: no llegeix cap entrada, i el que escrigui per pantalla s'ignora.`,
  itemsInAnyOrder: "Els elements de la llista retornada poden anar en qualsevol ordre.",
  parametersHeading: "Paràmetres",
  callHeading: "Crida",
  resultHeading: "Resultat",
};
