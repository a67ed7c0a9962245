import { plural, type Translated } from "../../kit.ts";

const en = {
  title: (ways: number): string => plural("en", ways, "# way back to player 1", "# ways back to player 1"),
  passes: (count: number): string => plural("en", count, "# pass", "# passes"),
  caption: (players: number, passes: string): string =>
    `${players} players make ${passes}, each to the left or the right. The ways to reach a player are the sum of the ways to reach the two neighbours one pass earlier.`,
  someWays: (listed: number, ways: number): string => `The first ${listed} of the ${ways} ways:`,
  allWays: "Who holds the ball, in turn:",
  starter: "starts with the ball",
  count: "outside: the ways to end there",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    title: (ways) => plural("es", ways, "# manera de volver al jugador 1", "# maneras de volver al jugador 1"),
    passes: (count) => plural("es", count, "# pase", "# pases"),
    caption: (players, passes) =>
      `${players} jugadores hacen ${passes}, a la izquierda o a la derecha. Las maneras de llegar a un jugador son la suma de las de llegar a sus dos vecinos un pase antes.`,
    someWays: (listed, ways) => `Las ${listed} primeras de las ${ways} maneras:`,
    allWays: "Quién tiene la pelota, por orden:",
    starter: "empieza con la pelota",
    count: "fuera: las maneras de acabar ahí",
  },
  ca: {
    title: (ways) => plural("ca", ways, "# manera de tornar al jugador 1", "# maneres de tornar al jugador 1"),
    passes: (count) => plural("ca", count, "# passada", "# passades"),
    caption: (players, passes) =>
      `${players} jugadors fan ${passes}, a l'esquerra o a la dreta. Les maneres d'arribar a un jugador són la suma de les d'arribar als seus dos veïns una passada abans.`,
    someWays: (listed, ways) => `Les ${listed} primeres de les ${ways} maneres:`,
    allWays: "Qui té la pilota, per ordre:",
    starter: "comença amb la pilota",
    count: "a fora: les maneres d'acabar-hi",
  },
  zh: {
    title: (ways) => `球回到 1 号同学的传法有 ${ways} 种`,
    passes: (count) => `传 ${count} 次`,
    caption: (players, passes) =>
      `${players} 名同学${passes}球，每次传给左边或右边。传到某位同学的传法数，等于少传一次时传到左右两位同学的传法数之和。`,
    someWays: (listed, ways) => `${ways} 种传法中的前 ${listed} 种：`,
    allWays: "依次持球的同学：",
    starter: "最初持球的同学",
    count: "圈外：最后传到此处的传法数",
  },
};
