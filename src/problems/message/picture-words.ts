import type { Translated } from "../../kit.ts";

const en = {
  title: (total: number): string => `The best total is ${total}`,
  twoRoutes: (there: number, back: number, corners: number): string =>
    `The note collects ${there} going down and right, and the reply ${back} going up and left${corners > 0 ? `, with ${corners} in the corners` : ""}. The routes share only the two corners.`,
  oneRoute: "One row or column has no two separate routes: the reply retraces the note's, and each cell counts once.",
  note: "the note",
  reply: "the reply",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    title: (total) => `El mayor total es ${total}`,
    twoRoutes: (there, back, corners) =>
      `La nota suma ${there} yendo hacia abajo y a la derecha, y la respuesta suma ${back} yendo hacia arriba y a la izquierda${corners > 0 ? `; las esquinas añaden ${corners}` : ""}. Los caminos solo comparten las dos esquinas.`,
    oneRoute:
      "En una sola fila o columna no hay dos caminos separados: la respuesta vuelve por el de la nota, y cada asiento cuenta una vez.",
    note: "la nota",
    reply: "la respuesta",
  },
  ca: {
    title: (total) => `El total més gran és ${total}`,
    twoRoutes: (there, back, corners) =>
      `La nota suma ${there} anant cap avall i a la dreta, i la resposta suma ${back} anant cap amunt i a l'esquerra${corners > 0 ? `; les cantonades hi afegeixen ${corners}` : ""}. Els camins només comparteixen les dues cantonades.`,
    oneRoute:
      "En una sola fila o columna no hi ha dos camins separats: la resposta torna pel de la nota, i cada seient compta una vegada.",
    note: "la nota",
    reply: "la resposta",
  },
  zh: {
    title: (total) => `最大的总和是 ${total}`,
    twoRoutes: (there, back, corners) =>
      `纸条向下、向右传，热心值之和为 ${there}；回信向上、向左传，热心值之和为 ${back}${corners > 0 ? `；两个角另有 ${corners}` : ""}。两条路线只在这两个角重合。`,
    oneRoute: "只有一行或一列时，不存在两条分开的路线：回信沿纸条的路线返回，每个座位只算一次。",
    note: "纸条",
    reply: "回信",
  },
};
