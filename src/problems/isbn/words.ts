import { plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

const en = {
  statement: {
    title: "ISBN number",
    task: [
      "A ten-character ISBN is nine digits followed by a check character. Multiply the first digit by 1, the second by 2, and so on up to the ninth by 9, and add the products. The check character is the remainder of that sum divided by 11, with `X` standing for 10.",
      "Say whether an ISBN has the right check character, and mend it if not.",
    ],
    input: "One line with the ISBN.",
    output:
      "`Right` if the check character is right. Otherwise the same ISBN, hyphens included, with the right check character.",
    rules: [
      "The ISBN has the form `x-xxx-xxxxx-x`. Each `x` is a digit, except that the last may be an upper-case `X`.",
    ],
  },
  messages: {
    format: "The ISBN is written x-xxx-xxxxx-x.",
    isbn: "an ISBN",
    isbnCharacter: "a digit, a hyphen or a final X",
    checkLast: "the check character to come last",
    onlyLastX: "a digit, since only the check character may be X",
    wrongLength: (digits: number): string =>
      `Found ${digits === 13 ? "13 digits, as in an ISBN-13" : plural("en", digits, "# digit", "# digits")}; this problem is about ISBN-10, which has 10.`,
    notContestForm: (found: string): string =>
      `Found ${found}; a contest input is written x-xxx-xxxxx-x, with an upper-case X.`,
    aDigit: "a digit",
    expected: (found: string, wanted: string): string => `Found ${found}; expected ${wanted}.`,
  },
  hints: {
    "weights-from-zero":
      "Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?",
    "hyphens-weighted":
      "Your weight may go up at a hyphen too. Print each digit beside its weight, and look at the ninth.",
    "ten-for-x": "You may be printing the remainder as a number. Does every possible remainder fit in one character?",
    "colon-for-x":
      "You may be adding the remainder to the character '0'. Does that give a digit for every possible remainder?",
    "x-read-as-digit":
      "You may be reading the last character as if it were always a digit. What else can it be, and what is it worth?",
    "modulo-ten": "You may be keeping the last digit of the sum. Read again what the statement divides it by.",
    "leading-zeros-lost":
      "You may be keeping the groups of digits as numbers. What happens to a group that starts with 0 when you print it?",
    "hyphens-lost":
      "You may be printing the ISBN after taking its hyphens out. In what form does the statement ask for it?",
    "ninth-digit-skipped": "Your sum may stop one digit short. Print each digit that you add, and count them.",
    "character-codes-summed": "You may be adding up character codes. Is the character '7' worth 7?",
  },
  picture: {
    right: (isbn: string): string => `${isbn} is right`,
    wrong: (isbn: string): string => `It should be ${isbn}`,
    caption: (sum: number, remainder: number, expected: string, given: string): string =>
      `The first nine digits, times 1 to 9, add up to ${sum}. Dividing by 11 leaves ${remainder}, so the check character is ${expected}, ${given === expected ? "as given" : `not ${given}`}.`,
    digit: "digit",
    weight: "weight",
    product: "product",
    sum: "sum",
    expected: "the right check character",
    given: "the one given",
  },
};

const es: typeof en = {
  statement: {
    title: "Número ISBN",
    task: [
      "Un ISBN de diez caracteres consta de nueve dígitos y un carácter de control. Multiplica el primer dígito por 1, el segundo por 2, y así hasta el noveno por 9, y suma los productos. El carácter de control es el resto de dividir esa suma entre 11; el 10 se escribe `X`.",
      "Indica si un ISBN tiene el carácter de control correcto y, si no, corrígelo.",
    ],
    input: "Una línea con el ISBN.",
    output:
      "`Right` si el carácter de control es correcto. Si no, el mismo ISBN, guiones incluidos, con el carácter de control correcto.",
    rules: [
      "El ISBN tiene la forma `x-xxx-xxxxx-x`. Cada `x` es un dígito, salvo la última, que también puede ser una `X` mayúscula.",
    ],
  },
  messages: {
    format: "El ISBN se escribe x-xxx-xxxxx-x.",
    isbn: "un ISBN",
    isbnCharacter: "un dígito, un guion o una X final",
    checkLast: "el carácter de control al final",
    onlyLastX: "un dígito, porque solo el carácter de control puede ser X",
    wrongLength: (digits) =>
      `Hay ${digits === 13 ? "13 dígitos, como en un ISBN-13" : plural("es", digits, "# dígito", "# dígitos")}; este problema trata del ISBN-10, que tiene 10.`,
    notContestForm: (found) =>
      `Se ha encontrado ${found}; una entrada de concurso se escribe x-xxx-xxxxx-x, con la X mayúscula.`,
    aDigit: "un dígito",
    expected: (found, wanted) => `Se ha encontrado ${found}; se esperaba ${wanted}.`,
  },
  hints: {
    "weights-from-zero":
      "Puede que tus pesos empiecen en 0, como las posiciones de una cadena. ¿Por cuánto multiplica tu bucle el primer dígito?",
    "hyphens-weighted":
      "Puede que tu peso suba también en los guiones. Escribe cada dígito junto a su peso y fíjate en el noveno.",
    "ten-for-x": "Puede que escribas el resto como un número. ¿Caben todos los restos posibles en un carácter?",
    "colon-for-x": "Puede que sumes el resto al carácter '0'. ¿Da eso un dígito para todos los restos posibles?",
    "x-read-as-digit":
      "Puede que leas el último carácter como si siempre fuera un dígito. ¿Qué más puede ser, y cuánto vale?",
    "modulo-ten":
      "Puede que te quedes con la última cifra de la suma. Vuelve a leer entre cuánto la divide el enunciado.",
    "leading-zeros-lost":
      "Puede que guardes los grupos de dígitos como números. ¿Qué le pasa a un grupo que empieza por 0 cuando lo escribes?",
    "hyphens-lost": "Puede que escribas el ISBN después de quitarle los guiones. ¿En qué forma lo pide el enunciado?",
    "ninth-digit-skipped": "Puede que a tu suma le falte el último dígito. Escribe cada dígito que sumas y cuéntalos.",
    "character-codes-summed": "Puede que sumes códigos de caracteres. ¿Vale 7 el carácter '7'?",
  },
  picture: {
    right: (isbn) => `${isbn} es correcto`,
    wrong: (isbn) => `Debería ser ${isbn}`,
    caption: (sum, remainder, expected, given) =>
      `Los nueve primeros dígitos, multiplicados por los pesos del 1 al 9, suman ${sum}. El resto de dividir entre 11 es ${remainder}, así que el carácter de control es ${expected}, ${given === expected ? "como en la entrada" : `no ${given}`}.`,
    digit: "dígito",
    weight: "peso",
    product: "producto",
    sum: "suma",
    expected: "el carácter de control correcto",
    given: "el de la entrada",
  },
};

const ca: typeof en = {
  statement: {
    title: "Número ISBN",
    task: [
      "Un ISBN de deu caràcters consta de nou dígits i un caràcter de control. Multiplica el primer dígit per 1, el segon per 2, i així fins al novè per 9, i suma els productes. El caràcter de control és el residu de dividir aquesta suma per 11; el 10 s'escriu `X`.",
      "Digues si un ISBN té el caràcter de control correcte i, si no, corregeix-lo.",
    ],
    input: "Una línia amb l'ISBN.",
    output:
      "`Right` si el caràcter de control és correcte. Si no, el mateix ISBN, guionets inclosos, amb el caràcter de control correcte.",
    rules: [
      "L'ISBN té la forma `x-xxx-xxxxx-x`. Cada `x` és un dígit, llevat de l'última, que també pot ser una `X` majúscula.",
    ],
  },
  messages: {
    format: "L'ISBN s'escriu x-xxx-xxxxx-x.",
    isbn: "un ISBN",
    isbnCharacter: "un dígit, un guionet o una X final",
    checkLast: "el caràcter de control al final",
    onlyLastX: "un dígit, perquè només el caràcter de control pot ser X",
    wrongLength: (digits) =>
      `Hi ha ${digits === 13 ? "13 dígits, com en un ISBN-13" : plural("ca", digits, "# dígit", "# dígits")}; aquest problema tracta de l'ISBN-10, que en té 10.`,
    notContestForm: (found) =>
      `S'ha trobat ${found}; una entrada de concurs s'escriu x-xxx-xxxxx-x, amb la X majúscula.`,
    aDigit: "un dígit",
    expected: (found, wanted) => `S'ha trobat ${found}; s'esperava ${wanted}.`,
  },
  hints: {
    "weights-from-zero":
      "Potser els teus pesos comencen per 0, com les posicions d'una cadena. Per quant multiplica el teu bucle el primer dígit?",
    "hyphens-weighted":
      "Potser el teu pes també puja als guionets. Escriu cada dígit al costat del seu pes i fixa't en el novè.",
    "ten-for-x": "Potser escrius el residu com un nombre. Tots els residus possibles caben en un caràcter?",
    "colon-for-x": "Potser sumes el residu al caràcter '0'. Això dona un dígit per a tots els residus possibles?",
    "x-read-as-digit": "Potser llegeixes l'últim caràcter com si sempre fos un dígit. Què més pot ser, i quant val?",
    "modulo-ten": "Potser et quedes l'última xifra de la suma. Torna a llegir per quant la divideix l'enunciat.",
    "leading-zeros-lost":
      "Potser guardes els grups de dígits com a nombres. Què li passa a un grup que comença per 0 quan l'escrius?",
    "hyphens-lost": "Potser escrius l'ISBN després de treure'n els guionets. En quina forma el demana l'enunciat?",
    "ninth-digit-skipped": "Potser a la teva suma li falta l'últim dígit. Escriu cada dígit que sumes i compta'ls.",
    "character-codes-summed": "Potser sumes codis de caràcters. El caràcter '7' val 7?",
  },
  picture: {
    right: (isbn) => `${isbn} és correcte`,
    wrong: (isbn) => `Hauria de ser ${isbn}`,
    caption: (sum, remainder, expected, given) =>
      `Els nou primers dígits, multiplicats pels pesos de l'1 al 9, sumen ${sum}. El residu de dividir per 11 és ${remainder}, de manera que el caràcter de control és ${expected}, ${given === expected ? "com a l'entrada" : `no ${given}`}.`,
    digit: "dígit",
    weight: "pes",
    product: "producte",
    sum: "suma",
    expected: "el caràcter de control correcte",
    given: "el de l'entrada",
  },
};

const zh: typeof en = {
  statement: {
    title: "ISBN 号码",
    task: [
      "十位的 ISBN 由九个数字和一个校验字符组成。把第一个数字乘 1，第二个乘 2，依此类推，第九个乘 9，再把这些乘积相加。所得的和除以 11 的余数就是校验字符，余数为 10 时写作 `X`。",
      "请判断给定 ISBN 的校验字符是否正确；如果不正确，请改正它。",
    ],
    input: "一行，即 ISBN。",
    output: "如果校验字符正确，输出 `Right`。否则输出换上正确校验字符后的 ISBN，连字符保持不变。",
    rules: ["ISBN 的格式为 `x-xxx-xxxxx-x`。每个 `x` 都是数字，但最后一个也可以是大写的 `X`。"],
  },
  messages: {
    format: "ISBN 的格式为 x-xxx-xxxxx-x。",
    isbn: " ISBN 号码",
    isbnCharacter: "数字、连字符或末尾的 X",
    checkLast: "位于末尾的识别码",
    onlyLastX: "数字，因为只有识别码可以是 X",
    wrongLength: (digits) =>
      `读到 ${digits} 位数字${digits === 13 ? "，像是 ISBN-13" : ""}；本题处理的是 10 位的 ISBN-10。`,
    notContestForm: (found) => `读到 ${found}；比赛输入的格式为 x-xxx-xxxxx-x，且 X 为大写。`,
    aDigit: "数字",
    expected: (found, wanted) => `读到 ${found}，应为${wanted}。`,
  },
  hints: {
    "weights-from-zero": "你的权重可能像字符串下标一样从 0 开始。你的循环把第一位数字乘以了几？",
    "hyphens-weighted": "你的权重可能在遇到连字符时也增加了。把每位数字和它的权重一起输出，看看第九位。",
    "ten-for-x": "你可能把余数直接当作数字输出了。每个可能的余数都只占一个字符吗？",
    "colon-for-x": "你可能把余数加到了字符 '0' 上。对每个可能的余数，这样都能得到数字字符吗？",
    "x-read-as-digit": "你可能以为最后一个字符总是数字。它还可能是什么？代表多少？",
    "modulo-ten": "你可能取了总和的个位数。再读一读题目要求除以几。",
    "leading-zeros-lost": "你可能把每组数字存成了整数。以 0 开头的一组在输出时会怎样？",
    "hyphens-lost": "你输出的可能是去掉连字符后的 ISBN。题目要求什么格式？",
    "ninth-digit-skipped": "你的求和可能少算了一位。把加进去的每位数字都输出，数一数。",
    "character-codes-summed": "你加的可能是字符编码。字符 '7' 的值等于 7 吗？",
  },
  picture: {
    right: (isbn) => `${isbn} 正确`,
    wrong: (isbn) => `应为 ${isbn}`,
    caption: (sum, remainder, expected, given) =>
      `前九个数字分别乘 1 到 9，总和为 ${sum}。除以 11 余 ${remainder}，所以校验字符是 ${expected}，${given === expected ? "与输入一致" : `而不是 ${given}`}。`,
    digit: "数字",
    weight: "权重",
    product: "乘积",
    sum: "总和",
    expected: "正确的校验字符",
    given: "输入的校验字符",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
