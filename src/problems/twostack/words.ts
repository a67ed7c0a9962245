import { plural } from "../../kit.ts";
import { bullets, bySection } from "../shared.ts";

const en = {
  statement: {
    title: "Two-stack sorting",
    task: [
      "The numbers from 1 to `n` arrive one at a time, in a given order. You have two stacks, both empty at first, and four operations:",
      bullets(
        "`a`: push the next number to arrive onto stack 1.",
        "`b`: pop the top of stack 1 to the output.",
        "`c`: push the next number to arrive onto stack 2.",
        "`d`: pop the top of stack 2 to the output.",
      ),
      "A sequence of operations sorts the numbers if it outputs 1, 2 and so on up to `n`, in that order. Of all the sequences that do, find the one that comes first in dictionary order.",
    ],
    input: "The first line holds `n`. The second holds each of the numbers from 1 to `n` once, in order of arrival.",
    output: "One line with the operations, separated by single spaces, or with `0` if no sequence sorts the numbers.",
    rules: [],
  },
  messages: {
    items: "the number of items (n)",
    workUnit: "items",
    sortable: "The output says that the permutation can't be sorted, but it can.",
    notSmallest: "The sequence sorts, but is not the smallest that does.",
    doesNotSort: (step: number, fault: string): string => `The sequence does not sort, at step ${step}: ${fault}.`,
    usedUp: "it pushes, but the input is used up",
    emptyStack: (stack: number): string => `it pops stack ${stack}, which is empty`,
    outOfTurn: (item: number, due: number): string => `it outputs ${item} where ${due} is due`,
    notAnOperation: (character: string): string => `${character} is not an operation`,
    endsEarly: (due: number): string => `it ends before ${due} is output`,
  },
  hints: {
    "every-rise-conflicts":
      "You may be keeping an item apart from every larger one after it. Is it always still on its stack when they arrive?",
    "pops-too-early":
      "You may be popping as soon as you can. When a pop and a push are both safe, is the pop always the smaller letter?",
    "pops-too-late":
      "You may be pushing for as long as you can. When a push and a pop are both safe, is the push always the smaller letter?",
    "first-stack-that-fits":
      "You may be putting each item on the first stack that takes it. Can a push that is safe now block a later item?",
    "coloured-from-the-end":
      "You may be choosing stacks from the last item backwards. Whose choice matters most to the order of sequences?",
    "clash-not-checked":
      "You may be printing operations without checking that they sort. How would your program notice a dead end?",
    "one-stack-only": "You may be giving up as soon as two items can't share a stack. What is the second stack for?",
  },
  picture: {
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
  },
};

const es: typeof en = {
  statement: {
    title: "Ordenar con dos pilas",
    task: [
      "Los números del 1 al `n` llegan de uno en uno, en un orden dado. Tienes dos pilas, al principio vacías, y cuatro operaciones:",
      bullets(
        "`a`: apilar en la pila 1 el siguiente número que llega.",
        "`b`: sacar la cima de la pila 1 a la salida.",
        "`c`: apilar en la pila 2 el siguiente número que llega.",
        "`d`: sacar la cima de la pila 2 a la salida.",
      ),
      "Una secuencia de operaciones ordena los números si saca 1, 2, y así hasta `n`, en ese orden. De todas las secuencias que lo logran, halla la primera en orden lexicográfico.",
    ],
    input: "La primera línea contiene `n`. La segunda contiene una vez cada número del 1 al `n`, en orden de llegada.",
    output:
      "Una línea con las operaciones separadas por un espacio, o con `0` si ninguna secuencia ordena los números.",
    rules: [],
  },
  messages: {
    items: "el número de elementos (n)",
    workUnit: "elementos",
    sortable: "La salida dice que la permutación no se puede ordenar, pero sí se puede.",
    notSmallest: "La secuencia ordena, pero no es la menor de las que lo hacen.",
    doesNotSort: (step, fault) => `La secuencia no ordena, en el paso ${step}: ${fault}.`,
    usedUp: "apila, pero ya no queda entrada",
    emptyStack: (stack) => `desapila de la pila ${stack}, que está vacía`,
    outOfTurn: (item, due) => `saca el ${item} cuando toca el ${due}`,
    notAnOperation: (character) => `${character} no es una operación`,
    endsEarly: (due) => `termina antes de sacar el ${due}`,
  },
  hints: {
    "every-rise-conflicts":
      "Puede que separes cada elemento de todos los mayores que llegan después. ¿Sigue siempre en su pila cuando llegan?",
    "pops-too-early":
      "Puede que desapiles en cuanto puedes. Si desapilar y apilar son ambas seguras, ¿tiene siempre desapilar la letra menor?",
    "pops-too-late":
      "Puede que apiles mientras puedes. Si apilar y desapilar son ambas seguras, ¿tiene siempre apilar la letra menor?",
    "first-stack-that-fits":
      "Puede que pongas cada elemento en la primera pila que lo admite. ¿Puede una operación segura ahora bloquear un elemento posterior?",
    "coloured-from-the-end":
      "Puede que elijas las pilas desde el último elemento hacia atrás. ¿Qué elección influye más en el orden de las secuencias?",
    "clash-not-checked":
      "Puede que escribas operaciones sin comprobar que ordenan. ¿Cómo notaría tu programa un callejón sin salida?",
    "one-stack-only":
      "Puede que te rindas en cuanto dos elementos no pueden compartir pila. ¿Para qué sirve la segunda pila?",
  },
  picture: {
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
};

const ca: typeof en = {
  statement: {
    title: "Ordenar amb dues piles",
    task: [
      "Els nombres d'1 a `n` arriben d'un en un, en un ordre donat. Tens dues piles, al principi buides, i quatre operacions:",
      bullets(
        "`a`: empilar a la pila 1 el següent nombre que arriba.",
        "`b`: treure el cim de la pila 1 cap a la sortida.",
        "`c`: empilar a la pila 2 el següent nombre que arriba.",
        "`d`: treure el cim de la pila 2 cap a la sortida.",
      ),
      "Una seqüència d'operacions ordena els nombres si treu 1, 2, i així fins a `n`, en aquest ordre. De totes les seqüències que ho aconsegueixen, troba la primera en ordre lexicogràfic.",
    ],
    input: "La primera línia conté `n`. La segona conté una vegada cada nombre d'1 a `n`, en ordre d'arribada.",
    output: "Una línia amb les operacions separades per un espai, o amb `0` si cap seqüència no ordena els nombres.",
    rules: [],
  },
  messages: {
    items: "el nombre d'elements (n)",
    workUnit: "elements",
    sortable: "La sortida diu que la permutació no es pot ordenar, però sí que es pot.",
    notSmallest: "La seqüència ordena, però no és la més petita de les que ho fan.",
    doesNotSort: (step, fault) => `La seqüència no ordena, al pas ${step}: ${fault}.`,
    usedUp: "empila, però ja no queda entrada",
    emptyStack: (stack) => `desempila de la pila ${stack}, que és buida`,
    outOfTurn: (item, due) => `treu ${item} quan toca ${due}`,
    notAnOperation: (character) => `${character} no és una operació`,
    endsEarly: (due) => `s'acaba abans de treure ${due}`,
  },
  hints: {
    "every-rise-conflicts":
      "Potser separes cada element de tots els més grans que arriben després. Encara és sempre a la seva pila quan arriben?",
    "pops-too-early":
      "Potser desempiles tan aviat com pots. Si desempilar i empilar són totes dues segures, desempilar té sempre la lletra més petita?",
    "pops-too-late":
      "Potser empiles mentre pots. Si empilar i desempilar són totes dues segures, empilar té sempre la lletra més petita?",
    "first-stack-that-fits":
      "Potser poses cada element a la primera pila que l'admet. Una operació que ara és segura pot bloquejar un element posterior?",
    "coloured-from-the-end":
      "Potser tries les piles des de l'últim element cap enrere. Quina tria influeix més en l'ordre de les seqüències?",
    "clash-not-checked":
      "Potser escrius operacions sense comprovar que ordenen. Com s'adonaria el teu programa d'un atzucac?",
    "one-stack-only":
      "Potser et rendeixes tan bon punt dos elements no poden compartir pila. Per a què serveix la segona pila?",
  },
  picture: {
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
};

const zh: typeof en = {
  statement: {
    title: "双栈排序",
    task: [
      "1 到 `n` 这些数按给定的顺序逐个到来。你有两个起初为空的栈，以及四种操作：",
      bullets(
        "`a`：把下一个到来的数压入栈 1。",
        "`b`：弹出栈 1 的栈顶并输出。",
        "`c`：把下一个到来的数压入栈 2。",
        "`d`：弹出栈 2 的栈顶并输出。",
      ),
      "如果一个操作序列恰好依次输出 1、2，直到 `n`，就称它完成了排序。请在所有能完成排序的操作序列中，找出字典序最小的一个。",
    ],
    input: "第一行是 `n`。第二行按到来的顺序给出 1 到 `n` 的每个数，各出现一次。",
    output: "一行，输出各个操作，用一个空格隔开；如果无法完成排序，输出 `0`。",
    rules: [],
  },
  messages: {
    items: "元素个数（n）",
    workUnit: "元素",
    sortable: "输出表示该排列无法排序，但其实可以。",
    notSmallest: "该操作序列能完成排序，但字典序不是最小的。",
    doesNotSort: (step, fault) => `该操作序列不能完成排序，第 ${step} 步：${fault}。`,
    usedUp: "要入栈，但输入已经用完",
    emptyStack: (stack) => `从栈 ${stack} 弹出，但它是空的`,
    outOfTurn: (item, due) => `输出了 ${item}，但此时应输出 ${due}`,
    notAnOperation: (character) => `${character} 不是一种操作`,
    endsEarly: (due) => `还没有输出 ${due} 就结束了`,
  },
  hints: {
    "every-rise-conflicts": "你可能让每个数都与它之后所有更大的数分开。那些数到来时，它一定还在栈里吗？",
    "pops-too-early": "你可能一能出栈就出栈。当出栈和入栈都可行时，出栈的字母一定更小吗？",
    "pops-too-late": "你可能只要能入栈就一直入栈。当入栈和出栈都可行时，入栈的字母一定更小吗？",
    "first-stack-that-fits": "你可能把每个数都压入第一个放得下的栈。眼下可行的入栈会不会挡住后面的数？",
    "coloured-from-the-end": "你可能是从最后一个数开始倒着分配栈的。哪个数的选择对字典序影响最大？",
    "clash-not-checked": "你可能没有检查操作能否完成排序就输出了。你的程序怎样发现无解？",
    "one-stack-only": "你可能一发现两个数不能进同一个栈就放弃了。第二个栈是做什么用的？",
  },
  picture: {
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

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
