import { plural } from "../../kit.ts";
import { bullets, bySection } from "../shared.ts";
import { DIGIT_STICKS, SIGN_STICKS } from "./solve.ts";

const STICKS = [...DIGIT_STICKS, SIGN_STICKS / 2, SIGN_STICKS / 2];
const STICKS_TABLE = ["```", "0 1 2 3 4 5 6 7 8 9 + =", STICKS.join(" "), "```"].join("\n");

const en = {
  statement: {
    title: "Matchstick equations",
    task: [
      "You have `n` matchsticks. How many true equations `A+B=C` can you lay out with all of them? Each digit and sign takes the number of matchsticks shown below it:",
      STICKS_TABLE,
      bullets(
        "`A`, `B` and `C` are integers that are 0 or more, written with no leading zeros.",
        "If `A` and `B` differ, then `A+B=C` and `B+A=C` count as two equations.",
      ),
    ],
    input: "One line with the integer `n`.",
    output: "The number of equations.",
  },
  messages: {
    sticks: "the number of matchsticks (n)",
    workUnit: "matchsticks",
  },
  hints: {
    "order-ignored":
      "You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.",
    "equal-operands-twice":
      "You may be counting each equation along with its mirror image. Is the mirror image always a new equation?",
    "signs-not-counted": "You may be spending every matchstick on digits. What else does an equation need?",
    "zero-costs-nothing":
      "Your count of a number's matchsticks may miss a case. Is there a number for which its loop never runs?",
    "operands-up-to-99":
      "You may be trying only short numbers for A and B. How long can a number be when its digits are cheap?",
    "operands-up-to-500":
      "Your loops over A and B may stop too soon. A larger number can take fewer matchsticks: can you justify your bound?",
    "zero-left-out":
      "Your loops over A and B may start too late. What is the smallest number that the statement allows?",
    "equal-operands-left-out": "You may be skipping the equations in which A equals B. Does the statement forbid them?",
    "signs-take-two":
      "You may be setting too few matchsticks aside for the signs. How many does each sign take, and how many signs are there?",
    "operands-up-to-9": "You may be trying only single digits for A and B. Does the statement limit their length?",
  },
  picture: {
    sticks: (count: number): string => plural("en", count, "# matchstick", "# matchsticks"),
    title: (count: number, sticks: string): string =>
      `${plural("en", count, "# equation", "# equations")} with ${sticks}`,
    some: (sticks: string, first: string): string =>
      `Every true A+B=C that takes exactly ${sticks}, in order of A and then B, starting with ${first}.`,
    none: (sticks: string): string => `No true A+B=C takes exactly ${sticks}. The cheapest, 1+1=2, takes 13.`,
    prices: "The sticks that each character takes:",
  },
};

const es: typeof en = {
  statement: {
    title: "Igualdades con cerillas",
    task: [
      "Tienes `n` cerillas. ¿Cuántas igualdades ciertas `A+B=C` puedes formar usándolas todas? Cada dígito y cada signo necesita el número de cerillas que figura debajo:",
      STICKS_TABLE,
      bullets(
        "`A`, `B` y `C` son enteros mayores o iguales que 0, escritos sin ceros a la izquierda.",
        "Si `A` y `B` son distintos, `A+B=C` y `B+A=C` cuentan como dos igualdades.",
      ),
    ],
    input: "Una línea con el entero `n`.",
    output: "El número de igualdades.",
  },
  messages: {
    sticks: "el número de cerillas (n)",
    workUnit: "cerillas",
  },
  hints: {
    "order-ignored":
      "Puede que cuentes A+B=C y B+A=C como una sola igualdad. Lee cuándo considera el enunciado que dos son distintas.",
    "equal-operands-twice":
      "Puede que cuentes cada igualdad junto con su simétrica. ¿Es siempre la simétrica una igualdad nueva?",
    "signs-not-counted": "Puede que gastes todas las cerillas en cifras. ¿Qué más necesita una igualdad?",
    "zero-costs-nothing":
      "Puede que a tu cuenta de las cerillas de un número le falte un caso. ¿Hay algún número para el que su bucle no se ejecute?",
    "operands-up-to-99":
      "Puede que solo pruebes números cortos para A y B. ¿Cuánto puede medir un número si sus cifras son baratas?",
    "operands-up-to-500":
      "Puede que tus bucles de A y B paren demasiado pronto. Un número mayor puede usar menos cerillas: ¿puedes justificar tu límite?",
    "zero-left-out":
      "Puede que tus bucles de A y B empiecen demasiado tarde. ¿Cuál es el menor número que permite el enunciado?",
    "equal-operands-left-out":
      "Puede que te saltes las igualdades en las que A es igual a B. ¿Las prohíbe el enunciado?",
    "signs-take-two": "Puede que apartes pocas cerillas para los signos. ¿Cuántas usa cada signo y cuántos signos hay?",
    "operands-up-to-9": "Puede que solo pruebes números de una cifra para A y B. ¿Limita el enunciado su longitud?",
  },
  picture: {
    sticks: (count) => plural("es", count, "# cerilla", "# cerillas"),
    title: (count, sticks) => `${plural("es", count, "# igualdad", "# igualdades")} con ${sticks}`,
    some: (sticks, first) =>
      `Todas las igualdades ciertas A+B=C que usan exactamente ${sticks}, ordenadas por A y luego por B. La primera es ${first}.`,
    none: (sticks) => `Ninguna igualdad cierta A+B=C usa exactamente ${sticks}. La que menos necesita, 1+1=2, usa 13.`,
    prices: "Las cerillas que necesita cada carácter:",
  },
};

const ca: typeof en = {
  statement: {
    title: "Igualtats amb llumins",
    task: [
      "Tens `n` llumins. Quantes igualtats certes `A+B=C` pots formar fent-los servir tots? Cada dígit i cada signe necessita el nombre de llumins que hi ha a sota:",
      STICKS_TABLE,
      bullets(
        "`A`, `B` i `C` són enters no negatius, escrits sense zeros a l'esquerra.",
        "Si `A` i `B` són diferents, `A+B=C` i `B+A=C` compten com a dues igualtats.",
      ),
    ],
    input: "Una línia amb l'enter `n`.",
    output: "El nombre d'igualtats.",
  },
  messages: {
    sticks: "el nombre de llumins (n)",
    workUnit: "llumins",
  },
  hints: {
    "order-ignored":
      "Potser comptes A+B=C i B+A=C com una sola igualtat. Llegeix quan considera l'enunciat que dues són diferents.",
    "equal-operands-twice":
      "Potser comptes cada igualtat juntament amb la seva simètrica. La simètrica és sempre una igualtat nova?",
    "signs-not-counted": "Potser gastes tots els llumins en xifres. Què més necessita una igualtat?",
    "zero-costs-nothing":
      "Potser al teu recompte dels llumins d'un nombre li falta un cas. Hi ha cap nombre per al qual el bucle no s'executi?",
    "operands-up-to-99":
      "Potser només proves nombres curts per a A i B. Quina llargada pot tenir un nombre si les seves xifres són barates?",
    "operands-up-to-500":
      "Potser els teus bucles d'A i B s'aturen massa aviat. Un nombre més gran pot fer servir menys llumins: pots justificar el teu límit?",
    "zero-left-out":
      "Potser els teus bucles d'A i B comencen massa tard. Quin és el nombre més petit que permet l'enunciat?",
    "equal-operands-left-out": "Potser et saltes les igualtats en què A és igual a B. L'enunciat les prohibeix?",
    "signs-take-two":
      "Potser reserves massa pocs llumins per als signes. Quants en fa servir cada signe i quants signes hi ha?",
    "operands-up-to-9": "Potser només proves nombres d'una xifra per a A i B. L'enunciat en limita la llargada?",
  },
  picture: {
    sticks: (count) => plural("ca", count, "# llumí", "# llumins"),
    title: (count, sticks) => `${plural("ca", count, "# igualtat", "# igualtats")} amb ${sticks}`,
    some: (sticks, first) =>
      `Totes les igualtats certes A+B=C que fan servir exactament ${sticks}, ordenades per A i després per B. La primera és ${first}.`,
    none: (sticks) =>
      `Cap igualtat certa A+B=C no fa servir exactament ${sticks}. La que en necessita menys, 1+1=2, en fa servir 13.`,
    prices: "Els llumins que necessita cada caràcter:",
  },
};

const zh: typeof en = {
  statement: {
    title: "火柴棒等式",
    task: [
      "你有 `n` 根火柴。把它们全部用上，能摆出多少个成立的等式 `A+B=C`？每个数字和符号所需的火柴根数写在它的下方：",
      STICKS_TABLE,
      bullets(
        "`A`、`B`、`C` 都是非负整数，且没有前导零。",
        "当 `A` 与 `B` 不相等时，`A+B=C` 和 `B+A=C` 算作两个不同的等式。",
      ),
    ],
    input: "一行一个整数 `n`。",
    output: "等式的个数。",
  },
  messages: {
    sticks: "火柴棒数（n）",
    workUnit: "火柴棒",
  },
  hints: {
    "order-ignored": "你可能把 A+B=C 和 B+A=C 算成了同一个等式。读一读题目中两个等式何时算作不同。",
    "equal-operands-twice": "你可能把每个等式连同交换加数后的等式一起计数了。交换后一定是新的等式吗？",
    "signs-not-counted": "你可能把所有火柴都用在了数字上。等式还需要什么？",
    "zero-costs-nothing": "你计算一个数所需火柴时可能漏了一种情况。有没有哪个数会让循环一次也不执行？",
    "operands-up-to-99": "你可能只枚举了位数较少的 A 和 B。如果每位数字都很省火柴，一个数能有多少位？",
    "operands-up-to-500": "你枚举 A 和 B 的循环可能结束得太早。更大的数可能用更少的火柴：你能证明你的上界吗？",
    "zero-left-out": "你枚举 A 和 B 的起点可能太大了。题目允许的最小的数是几？",
    "equal-operands-left-out": "你可能跳过了 A 等于 B 的等式。题目禁止这样的等式吗？",
    "signs-take-two": "你留给符号的火柴可能太少了。每个符号要几根？一共有几个符号？",
    "operands-up-to-9": "你可能只枚举了一位数的 A 和 B。题目限制了它们的位数吗？",
  },
  picture: {
    sticks: (count) => `${count} 根火柴`,
    title: (count, sticks) => `${sticks}能摆出 ${count} 个等式`,
    some: (sticks, first) => `恰好用 ${sticks}且成立的所有等式 A+B=C，先按 A、再按 B 排序，第一个是 ${first}。`,
    none: (sticks) => `恰好用 ${sticks}摆不出成立的等式 A+B=C。最省火柴的 1+1=2 需要 13 根。`,
    prices: "每个字符所需的火柴根数：",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
