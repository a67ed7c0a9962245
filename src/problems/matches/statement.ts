import type { Translated, Wording } from "../../kit.ts";
import { bullets } from "../shared.ts";
import { DIGIT_STICKS, SIGN_STICKS } from "./solve.ts";

const STICKS = [...DIGIT_STICKS, SIGN_STICKS / 2, SIGN_STICKS / 2];
const STICKS_TABLE = ["```", "0 1 2 3 4 5 6 7 8 9 + =", STICKS.join(" "), "```"].join("\n");

export const statement: Translated<Wording> = {
  en: {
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
  es: {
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
  ca: {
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
  zh: {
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
};
