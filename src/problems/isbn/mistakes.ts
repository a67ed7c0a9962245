import type { KnownMistake } from "../shared.ts";
import type { Input } from "./index.ts";
import { checkIsbn, leadingDigits, weightedSum } from "./solve.ts";

/** What a program prints once it has settled on a check character. */
function verdict(isbn: string, check: string): string {
  return isbn.at(-1) === check ? "Right\n" : `${isbn.slice(0, -1)}${check}\n`;
}

/** `weights` has one entry for each of the nine digits. */
function verdictByWeights(isbn: string, weights: readonly number[]): string {
  const sum = leadingDigits(isbn).reduce((total, digit, index) => total + digit * weights[index], 0);
  return verdict(isbn, "0123456789X"[sum % 11]);
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "weights-from-zero",
    hint: {
      en: "Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?",
      es: "Puede que tus pesos empiecen en 0, como las posiciones de una cadena. ¿Por cuánto multiplica tu bucle el primer dígito?",
      ca: "Potser els teus pesos comencen per 0, com les posicions d'una cadena. Per quant multiplica el teu bucle el primer dígit?",
      zh: "你的权重可能像字符串下标一样从 0 开始。你的循环把第一位数字乘以了几？",
    },
    print: ({ isbn }) => verdictByWeights(isbn, [0, 1, 2, 3, 4, 5, 6, 7, 8]),
  },
  {
    id: "hyphens-weighted",
    hint: {
      en: "Your weight may go up at a hyphen too. Print each digit beside its weight, and look at the ninth.",
      es: "Puede que tu peso suba también en los guiones. Escribe cada dígito junto a su peso y fíjate en el noveno.",
      ca: "Potser el teu pes també puja als guionets. Escriu cada dígit al costat del seu pes i fixa't en el novè.",
      zh: "你的权重可能在遇到连字符时也增加了。把每位数字和它的权重一起输出，看看第九位。",
    },
    print({ isbn }): string {
      const places = Array.from(isbn.matchAll(/\d/g), ({ index }) => index + 1);
      return verdictByWeights(isbn, places);
    },
  },
  {
    id: "ten-for-x",
    hint: {
      en: "You may be printing the remainder as a number. Does every possible remainder fit in one character?",
      es: "Puede que escribas el resto como un número. ¿Caben todos los restos posibles en un carácter?",
      ca: "Potser escrius el residu com un nombre. Tots els residus possibles caben en un caràcter?",
      zh: "你可能把余数直接当作数字输出了。每个可能的余数都只占一个字符吗？",
    },
    print: ({ isbn }) => verdict(isbn, `${weightedSum(isbn) % 11}`),
    // It knows the X that it reads, but not the one that it prints.
    variants: [({ isbn }) => (checkIsbn(isbn).valid ? "Right\n" : verdict(isbn, `${weightedSum(isbn) % 11}`))],
  },
  {
    id: "colon-for-x",
    hint: {
      en: "You may be adding the remainder to the character '0'. Does that give a digit for every possible remainder?",
      es: "Puede que sumes el resto al carácter '0'. ¿Da eso un dígito para todos los restos posibles?",
      ca: "Potser sumes el residu al caràcter '0'. Això dona un dígit per a tots els residus possibles?",
      zh: "你可能把余数加到了字符 '0' 上。对每个可能的余数，这样都能得到数字字符吗？",
    },
    print: ({ isbn }) => verdict(isbn, "0123456789:"[weightedSum(isbn) % 11]),
  },
  {
    id: "x-read-as-digit",
    hint: {
      en: "You may be reading the last character as if it were always a digit. What else can it be, and what is it worth?",
      es: "Puede que leas el último carácter como si siempre fuera un dígito. ¿Qué más puede ser, y cuánto vale?",
      ca: "Potser llegeixes l'últim caràcter com si sempre fos un dígit. Què més pot ser, i quant val?",
      zh: "你可能以为最后一个字符总是数字。它还可能是什么？代表多少？",
    },
    print({ isbn }): string {
      const checked = checkIsbn(isbn);
      return checked.valid && !isbn.endsWith("X") ? "Right\n" : `${checked.isbn}\n`;
    },
  },
  {
    id: "modulo-ten",
    hint: {
      en: "You may be keeping the last digit of the sum. Read again what the statement divides it by.",
      es: "Puede que te quedes con la última cifra de la suma. Vuelve a leer entre cuánto la divide el enunciado.",
      ca: "Potser et quedes l'última xifra de la suma. Torna a llegir per quant la divideix l'enunciat.",
      zh: "你可能取了总和的个位数。再读一读题目要求除以几。",
    },
    print: ({ isbn }) => verdict(isbn, `${weightedSum(isbn) % 10}`),
  },
  {
    id: "leading-zeros-lost",
    hint: {
      en: "You may be keeping the groups of digits as numbers. What happens to a group that starts with 0 when you print it?",
      es: "Puede que guardes los grupos de dígitos como números. ¿Qué le pasa a un grupo que empieza por 0 cuando lo escribes?",
      ca: "Potser guardes els grups de dígits com a nombres. Què li passa a un grup que comença per 0 quan l'escrius?",
      zh: "你可能把每组数字存成了整数。以 0 开头的一组在输出时会怎样？",
    },
    print({ isbn }): string {
      const checked = checkIsbn(isbn);
      return checked.valid ? "Right\n" : `${checked.isbn.replace(/\b0+(?=\d)/g, "")}\n`;
    },
  },
  {
    id: "hyphens-lost",
    hint: {
      en: "You may be printing the ISBN after taking its hyphens out. In what form does the statement ask for it?",
      es: "Puede que escribas el ISBN después de quitarle los guiones. ¿En qué forma lo pide el enunciado?",
      ca: "Potser escrius l'ISBN després de treure'n els guionets. En quina forma el demana l'enunciat?",
      zh: "你输出的可能是去掉连字符后的 ISBN。题目要求什么格式？",
    },
    print({ isbn }): string {
      const checked = checkIsbn(isbn);
      return checked.valid ? "Right\n" : `${checked.isbn.replaceAll("-", "")}\n`;
    },
  },
  {
    id: "ninth-digit-skipped",
    hint: {
      en: "Your sum may stop one digit short. Print each digit that you add, and count them.",
      es: "Puede que a tu suma le falte el último dígito. Escribe cada dígito que sumas y cuéntalos.",
      ca: "Potser a la teva suma li falta l'últim dígit. Escriu cada dígit que sumes i compta'ls.",
      zh: "你的求和可能少算了一位。把加进去的每位数字都输出，数一数。",
    },
    print: ({ isbn }) => verdictByWeights(isbn, [1, 2, 3, 4, 5, 6, 7, 8, 0]),
  },
  {
    id: "character-codes-summed",
    hint: {
      en: "You may be adding up character codes. Is the character '7' worth 7?",
      es: "Puede que sumes códigos de caracteres. ¿Vale 7 el carácter '7'?",
      ca: "Potser sumes codis de caràcters. El caràcter '7' val 7?",
      zh: "你加的可能是字符编码。字符 '7' 的值等于 7 吗？",
    },
    // The code of "0" is 48, and the weights add up to 45.
    print: ({ isbn }) => verdict(isbn, "0123456789X"[(weightedSum(isbn) + 48 * 45) % 11]),
  },
];
