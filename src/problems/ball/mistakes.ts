import { type KnownMistake, listOf } from "../shared.ts";
import type { Input } from "./index.ts";
import { countReturns } from "./solve.ts";

/** From the ways to reach each player before a pass to the ways after it. `done` passes came before. */
type Pass = (ways: number[], done: number) => number[];

function printAfterPasses({ players, passes }: Input, pass: Pass): string {
  let ways = listOf(players, (player): number => (player === 0 ? 1 : 0));
  for (let done = 0; done < passes; done++) ways = pass(ways, done);
  return `${ways[0]}\n`;
}

function fromNeighbours(ways: number[], player: number): number {
  return ways[(player + ways.length - 1) % ways.length] + ways[(player + 1) % ways.length];
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "ring-not-closed",
    hint: {
      en: "Your players may be standing in a line. Who are the two neighbours of the first player, and of the last?",
      es: "Puede que tus jugadores estén en fila. ¿Quiénes son los dos vecinos del primer jugador? ¿Y los del último?",
      ca: "Potser els teus jugadors estan en fila. Qui són els dos veïns del primer jugador? I els de l'últim?",
      zh: "你的同学们可能站成了一排。第一个人的两个邻居是谁？最后一个人呢？",
    },
    print: (input) =>
      printAfterPasses(input, (ways) =>
        ways.map((_, player) => (player > 0 ? ways[player - 1] : 0) + (ways[player + 1] ?? 0)),
      ),
  },
  {
    id: "wraps-one-way",
    hint: {
      en: "Your ring may close in one direction only. What index do you get one step before the first player? In many languages, % can give a negative result.",
      es: "Puede que tu corro se cierre en un solo sentido. ¿Qué índice obtienes un paso antes del primer jugador? En muchos lenguajes, % puede dar un resultado negativo.",
      ca: "Potser la teva rotllana només es tanca en un sentit. Quin índex obtens un pas abans del primer jugador? En molts llenguatges, % pot donar un resultat negatiu.",
      zh: "你的圆圈可能只在一个方向上闭合。从第一个人再往前一步，下标是多少？在许多语言中，% 的结果可能是负数。",
    },
    print: (input) =>
      printAfterPasses(input, (ways) =>
        ways.map((_, player) => (player > 0 ? ways[player - 1] : 0) + ways[(player + 1) % ways.length]),
      ),
  },
  {
    id: "laps-ignored",
    hint: {
      en: "You may be counting only sequences with as many passes to the left as to the right. Can the ball come back in another way?",
      es: "Puede que solo cuentes las secuencias con tantos pases a la izquierda como a la derecha. ¿Puede volver la pelota de otra manera?",
      ca: "Potser només comptes les seqüències amb tantes passades a l'esquerra com a la dreta. Pot tornar la pilota d'una altra manera?",
      zh: "你可能只统计了向左和向右次数相同的传法。球还能以别的方式回来吗？",
    },
    // No lap fits in a ring of more players than passes.
    print: ({ passes }) => `${countReturns(passes + 1, passes)}\n`,
  },
  {
    id: "stops-at-first-return",
    hint: {
      en: "You may be ending a sequence as soon as the ball comes back. Does the statement forbid the first player to hold it on the way?",
      es: "Puede que termines una secuencia en cuanto vuelve la pelota. ¿Prohíbe el enunciado que el primer jugador la tenga por el camino?",
      ca: "Potser acabes una seqüència tan bon punt torna la pilota. L'enunciat prohibeix que el primer jugador la tingui pel camí?",
      zh: "你可能在球第一次回来时就结束了。题目禁止第一个人中途拿到球吗？",
    },
    print: (input) =>
      printAfterPasses(input, (ways, done) => {
        const inPlay = done === 0 ? ways : [0, ...ways.slice(1)];
        return inPlay.map((_, player) => fromNeighbours(inPlay, player));
      }),
  },
  {
    id: "one-pass-short",
    hint: {
      en: "You may be making one pass too few. How many passes has the ball made in the state that you start from?",
      es: "Puede que hagas un pase de menos. ¿Cuántos pases lleva la pelota en el estado del que partes?",
      ca: "Potser fas una passada de menys. Quantes passades porta la pilota a l'estat d'on parteixes?",
      zh: "你可能少传了一次球。在你的初始状态中，球已经传了几次？",
    },
    print: ({ players, passes }) => `${countReturns(players, Math.max(0, passes - 1))}\n`,
  },
  {
    id: "updated-in-place",
    hint: {
      en: "You may be overwriting a count that the same pass still needs. Trace one pass on paper: which values are old, and which new?",
      es: "Puede que sobrescribas un recuento que el mismo pase aún necesita. Sigue un pase en papel: ¿qué valores son viejos y cuáles nuevos?",
      ca: "Potser sobreescrius un recompte que la mateixa passada encara necessita. Segueix una passada en paper: quins valors són vells i quins nous?",
      zh: "你可能覆盖了本轮传球还要用到的计数。在纸上模拟一轮：哪些值是旧的，哪些是新的？",
    },
    print: (input) =>
      printAfterPasses(input, (ways) => {
        // These counts soon overflow, as they do in a 32-bit int.
        for (const player of ways.keys()) ways[player] = fromNeighbours(ways, player) | 0;
        return ways;
      }),
  },
  {
    id: "one-pass-too-many",
    hint: {
      en: "You may be making one pass too many. How many times does your loop over the passes run?",
      es: "Puede que hagas un pase de más. ¿Cuántas veces se ejecuta tu bucle de los pases?",
      ca: "Potser fas una passada de més. Quantes vegades s'executa el teu bucle de les passades?",
      zh: "你可能多传了一次球。你枚举传球的循环执行了几次？",
    },
    print: ({ players, passes }) => `${countReturns(players, passes + 1)}\n`,
  },
  {
    id: "ring-too-large",
    hint: {
      en: "Your ring may have a player too many. Do you number the players from 0 or from 1, and where do you wrap round?",
      es: "Puede que tu corro tenga un jugador de más. ¿Numeras a los jugadores desde 0 o desde 1, y dónde das la vuelta?",
      ca: "Potser la teva rotllana té un jugador de més. Numeres els jugadors des de 0 o des d'1, i on fas la volta?",
      zh: "你的圆圈里可能多了一个人。你从 0 还是从 1 开始编号？又在哪里绕回开头？",
    },
    print: ({ players, passes }) => `${countReturns(players + 1, passes)}\n`,
  },
  {
    id: "players-and-passes-swapped",
    hint: {
      en: "You may have n and m the wrong way round. Which one counts the players, and which the passes?",
      es: "Puede que tengas n y m al revés. ¿Cuál cuenta los jugadores y cuál los pases?",
      ca: "Potser tens n i m a l'inrevés. Quin compta els jugadors i quin les passades?",
      zh: "你可能把 n 和 m 弄反了。哪个是人数，哪个是传球次数？",
    },
    print: ({ players, passes }) => `${countReturns(passes, players)}\n`,
  },
];
