import type * as en from "../en/calls.ts";

export const calls: typeof en.calls = {
  returnedNot: (call, value, right) => `${call} ha retornat ${value}; s'esperava ${right}.`,
  returned: (call, value) => `${call} ha retornat ${value}.`,
  didNotReturn: (call) => `${call} no ha arribat a retornar res.`,
  printsInstead:
    "La funció escriu la resposta per pantalla, però l'ha de retornar. Fes servir return en lloc d'escriure-la.",
  readsInput: "La funció llegeix de l'entrada, però no n'hi ha. Els valors li arriben als paràmetres.",
  exits: "El programa ha acabat abans. Fes servir return en lloc d'exit.",
  missing: (wanted) =>
    `El fitxer no defineix cap funció. Escriu ${wanted}, fora de qualsevol altra funció, classe o bloc.`,
  onlyOthers: (wanted, found) => `Falta la funció ${wanted}. El fitxer només defineix ${found}.`,
  misspelt: (wanted, found) => `La funció s'ha de dir ${wanted}, però la teva es diu ${found}. Està mal escrit?`,
  otherParameters: (own, wanted) => `La teva funció té uns altres paràmetres: és ${own}, però ha de ser ${wanted}.`,
  otherLanguage: (name, file) =>
    `Només es pot cridar la funció ${name} en un fitxer de Python o JavaScript, i ${file} no ho és.`,
  noFunction: (id) => `${id} demana un programa que llegeixi l'entrada, i no té cap funció per cridar.`,
  printed: "El que ha escrit la crida",
  missingItems: "Elements que falten",
  extraItems: "Elements incorrectes o repetits",
};
