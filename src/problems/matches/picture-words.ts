import { plural, type Translated } from "../../kit.ts";

const en = {
  sticks: (count: number): string => plural("en", count, "# matchstick", "# matchsticks"),
  title: (count: number, sticks: string): string =>
    `${plural("en", count, "# equation", "# equations")} with ${sticks}`,
  some: (sticks: string, first: string): string =>
    `Every true A+B=C that takes exactly ${sticks}, in order of A and then B, starting with ${first}.`,
  none: (sticks: string): string => `No true A+B=C takes exactly ${sticks}. The cheapest, 1+1=2, takes 13.`,
  prices: "The sticks that each character takes:",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    sticks: (count) => plural("es", count, "# cerilla", "# cerillas"),
    title: (count, sticks) => `${plural("es", count, "# igualdad", "# igualdades")} con ${sticks}`,
    some: (sticks, first) =>
      `Todas las igualdades ciertas A+B=C que usan exactamente ${sticks}, ordenadas por A y luego por B. La primera es ${first}.`,
    none: (sticks) => `Ninguna igualdad cierta A+B=C usa exactamente ${sticks}. La que menos necesita, 1+1=2, usa 13.`,
    prices: "Las cerillas que necesita cada carácter:",
  },
  ca: {
    sticks: (count) => plural("ca", count, "# llumí", "# llumins"),
    title: (count, sticks) => `${plural("ca", count, "# igualtat", "# igualtats")} amb ${sticks}`,
    some: (sticks, first) =>
      `Totes les igualtats certes A+B=C que fan servir exactament ${sticks}, ordenades per A i després per B. La primera és ${first}.`,
    none: (sticks) =>
      `Cap igualtat certa A+B=C no fa servir exactament ${sticks}. La que en necessita menys, 1+1=2, en fa servir 13.`,
    prices: "Els llumins que necessita cada caràcter:",
  },
  zh: {
    sticks: (count) => `${count} 根火柴`,
    title: (count, sticks) => `${sticks}能摆出 ${count} 个等式`,
    some: (sticks, first) => `恰好用 ${sticks}且成立的所有等式 A+B=C，先按 A、再按 B 排序，第一个是 ${first}。`,
    none: (sticks) => `恰好用 ${sticks}摆不出成立的等式 A+B=C。最省火柴的 1+1=2 需要 13 根。`,
    prices: "每个字符所需的火柴根数：",
  },
};
