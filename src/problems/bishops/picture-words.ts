import { plural, type Translated } from "../../kit.ts";

const en = {
  title: (threats: number): string => plural("en", threats, "# threat", "# threats"),
  caption: (size: string, bishops: number, pairs: number): string =>
    `The ${size} board has ${plural("en", bishops, "# bishop", "# bishops")}, with ${plural("en", pairs, "# pair", "# pairs")} on a diagonal and no bishop in between. Each such pair makes two threats, one each way.`,
  threatened: "threatened bishop",
  safe: "safe bishop",
  threat: "a threat each way",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    title: (threats) => plural("es", threats, "# amenaza", "# amenazas"),
    caption: (size, bishops, pairs) =>
      `El tablero de ${size} tiene ${plural("es", bishops, "# alfil", "# alfiles")}, con ${plural("es", pairs, "# pareja", "# parejas")} en una misma diagonal y sin otro alfil en medio. Cada pareja así da dos amenazas, una en cada sentido.`,
    threatened: "alfil amenazado",
    safe: "alfil a salvo",
    threat: "una amenaza en cada sentido",
  },
  ca: {
    title: (threats) => plural("ca", threats, "# amenaça", "# amenaces"),
    caption: (size, bishops, pairs) =>
      `El tauler ${size} té ${plural("ca", bishops, "# alfil", "# alfils")}, amb ${plural("ca", pairs, "# parella", "# parelles")} en una mateixa diagonal i sense cap alfil entremig. Cada parella així fa dues amenaces, una en cada sentit.`,
    threatened: "alfil amenaçat",
    safe: "alfil fora de perill",
    threat: "una amenaça en cada sentit",
  },
  zh: {
    title: (threats) => `${threats} 个威胁关系`,
    caption: (size, bishops, pairs) =>
      `${size} 的棋盘上有 ${bishops} 个象，其中 ${pairs} 对位于同一条斜线上，且中间没有别的象。每一对产生两个威胁关系，两个方向各一个。`,
    threatened: "受威胁的象",
    safe: "安全的象",
    threat: "互相威胁",
  },
};
