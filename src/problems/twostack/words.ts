import type { Phrase } from "../../kit.ts";
import { inLanguage } from "../../text/language.ts";

export const SORTABLE = {
  en: "The output says that the permutation can't be sorted, but it can.",
  es: "La salida dice que la permutación no se puede ordenar, pero sí se puede.",
  ca: "La sortida diu que la permutació no es pot ordenar, però sí que es pot.",
  zh: "输出表示该排列无法排序，但其实可以。",
};

export const NOT_SMALLEST = {
  en: "The sequence sorts, but is not the smallest that does.",
  es: "La secuencia ordena, pero no es la menor de las que lo hacen.",
  ca: "La seqüència ordena, però no és la més petita de les que ho fan.",
  zh: "该操作序列能完成排序，但字典序不是最小的。",
};

export function doesNotSort(step: number, fault: Phrase): Phrase {
  return {
    en: `The sequence does not sort, at step ${step}: ${inLanguage(fault, "en")}.`,
    es: `La secuencia no ordena, en el paso ${step}: ${inLanguage(fault, "es")}.`,
    ca: `La seqüència no ordena, al pas ${step}: ${inLanguage(fault, "ca")}.`,
    zh: `该操作序列不能完成排序，第 ${step} 步：${inLanguage(fault, "zh")}。`,
  };
}

export const USED_UP = {
  en: "it pushes, but the input is used up",
  es: "apila, pero ya no queda entrada",
  ca: "empila, però ja no queda entrada",
  zh: "要入栈，但输入已经用完",
};

export function emptyStack(stack: number): Phrase {
  return {
    en: `it pops stack ${stack}, which is empty`,
    es: `desapila de la pila ${stack}, que está vacía`,
    ca: `desempila de la pila ${stack}, que és buida`,
    zh: `从栈 ${stack} 弹出，但它是空的`,
  };
}

export function outOfTurn(item: number, due: number): Phrase {
  return {
    en: `it outputs ${item} where ${due} is due`,
    es: `saca el ${item} cuando toca el ${due}`,
    ca: `treu ${item} quan toca ${due}`,
    zh: `输出了 ${item}，但此时应输出 ${due}`,
  };
}

export function notAnOperation(character: Phrase): Phrase {
  return {
    en: `${inLanguage(character, "en")} is not an operation`,
    es: `${inLanguage(character, "es")} no es una operación`,
    ca: `${inLanguage(character, "ca")} no és una operació`,
    zh: `${inLanguage(character, "zh")} 不是一种操作`,
  };
}

export function endsEarly(due: number): Phrase {
  return {
    en: `it ends before ${due} is output`,
    es: `termina antes de sacar el ${due}`,
    ca: `s'acaba abans de treure ${due}`,
    zh: `还没有输出 ${due} 就结束了`,
  };
}
