import { plural, type Translated } from "../../kit.ts";

const en = {
  sorted: (operations: number): string => `Sorted in ${operations} operations`,
  timeline: (first: number, second: number): string =>
    `Each bar is an item, from its push to its pop, and rests on the larger ones below it. Stack 1 (a pushes, b pops) takes ${plural("en", first, "# item", "# items")}, and stack 2 (c pushes, d pops) takes ${second}.`,
  step: "step",
  operation: "operation",
  input: "input",
  stack: (number: number): string => `stack ${number}`,
  output: "output",
  noText: "The operations, the input, the output and the values that don't fit are left out.",

  unsortable: "Two stacks can't sort it",
  ring: (length: number, first: number, last: number): string =>
    `Neighbours in this ring of ${length} values can't share a stack, so the stacks must alternate round it. The ring is odd, which leaves ${first} and ${last} on the same one.`,
  listing: (values: string): string => `Input: ${values}`,
  reason: (larger: number, smaller: number, awaited: number): string =>
    `${larger} would bury ${smaller}, which is still waiting for ${awaited}.`,
  oneStack: "one stack",
  otherStack: "the other",
  clash: "the clash",
  dots: (values: number): string => `The dots stand for ${values} more values.`,
  someReasons: (links: number): string => `Reasons are given for the first ${links} links only.`,
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    sorted: (operations) => `Se ordena en ${operations} operaciones`,
    timeline: (first, second) =>
      `Cada barra es un número, desde que se apila hasta que se saca, y descansa sobre otros mayores. La pila 1 (a apila, b saca) recibe ${plural("es", first, "# número", "# números")}, y la pila 2 (c apila, d saca) recibe ${second}.`,
    step: "paso",
    operation: "operación",
    input: "entrada",
    stack: (number) => `pila ${number}`,
    output: "salida",
    noText: "Se omiten las operaciones, la entrada, la salida y los valores que no caben.",

    unsortable: "No se puede ordenar con dos pilas",
    ring: (length, first, last) =>
      `En este ciclo de ${length} valores, dos vecinos no pueden compartir pila, así que las pilas deben alternarse. El ciclo es impar, y eso deja el ${first} y el ${last} en la misma.`,
    listing: (values) => `Entrada: ${values}`,
    reason: (larger, smaller, awaited) => `El ${larger} taparía al ${smaller}, que aún espera al ${awaited}.`,
    oneStack: "una pila",
    otherStack: "la otra",
    clash: "el conflicto",
    dots: (values) => `Los puntos representan ${values} valores más.`,
    someReasons: (links) => `Solo se explican los ${links} primeros enlaces.`,
  },
  ca: {
    sorted: (operations) => `S'ordena en ${operations} operacions`,
    timeline: (first, second) =>
      `Cada barra és un nombre, des que s'empila fins que es treu, i reposa sobre d'altres de més grans. La pila 1 (a empila, b treu) rep ${plural("ca", first, "# nombre", "# nombres")}, i la pila 2 (c empila, d treu) en rep ${second}.`,
    step: "pas",
    operation: "operació",
    input: "entrada",
    stack: (number) => `pila ${number}`,
    output: "sortida",
    noText: "S'ometen les operacions, l'entrada, la sortida i els valors que no hi caben.",

    unsortable: "No es pot ordenar amb dues piles",
    ring: (length, first, last) =>
      `En aquest cicle de longitud ${length}, dos veïns no poden compartir pila, de manera que les piles s'han d'alternar. El cicle és senar, i això deixa els valors ${first} i ${last} a la mateixa.`,
    listing: (values) => `Entrada: ${values}`,
    reason: (larger, smaller, awaited) => `${larger} taparia ${smaller}, que encara espera ${awaited}.`,
    oneStack: "una pila",
    otherStack: "l'altra",
    clash: "el conflicte",
    dots: (values) => `Els punts representen ${values} valors més.`,
    someReasons: (links) => `Només s'expliquen els ${links} primers enllaços.`,
  },
  zh: {
    sorted: (operations) => `用 ${operations} 次操作完成排序`,
    timeline: (first, second) =>
      `每个横条表示一个数从压入到弹出的过程，它下面的数都比它大。栈 1（a 压入，b 弹出）经手 ${first} 个数，栈 2（c 压入，d 弹出）经手 ${second} 个数。`,
    step: "步骤",
    operation: "操作",
    input: "输入",
    stack: (number) => `栈 ${number}`,
    output: "输出",
    noText: "图中省略了操作、输入、输出以及放不下的数。",

    unsortable: "两个栈无法完成排序",
    ring: (length, first, last) =>
      `这 ${length} 个数围成一个环，相邻两数不能进同一个栈，所以两个栈必须沿环交替。环长为奇数，于是 ${first} 和 ${last} 进了同一个栈。`,
    listing: (values) => `输入：${values}`,
    reason: (larger, smaller, awaited) => `${larger} 会压住 ${smaller}，而 ${smaller} 还在等 ${awaited}。`,
    oneStack: "一个栈",
    otherStack: "另一个栈",
    clash: "冲突",
    dots: (values) => `省略号代表另外 ${values} 个数。`,
    someReasons: (links) => `只给出了前 ${links} 条连线的原因。`,
  },
};
