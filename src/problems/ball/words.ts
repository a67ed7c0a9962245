import { plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

const en = {
  statement: {
    title: "Passing the ball",
    task: [
      "`n` players stand in a ring, and the first of them holds a ball. In each pass, whoever holds the ball hands it to the neighbour on the left or to the one on the right.",
      "In how many ways can the ball be back with the first player after exactly `m` passes? Two ways differ if their sequences of holders differ. The first player may also get the ball along the way.",
    ],
    input: "One line with the integers `n` and `m`.",
    output: "The number of ways.",
  },
  messages: {
    players: "the number of players (n)",
    passes: "the number of passes (m)",
    workUnit: "passes",
  },
  hints: {
    "ring-not-closed":
      "Your players may be standing in a line. Who are the two neighbours of the first player, and of the last?",
    "wraps-one-way":
      "Your ring may close in one direction only. What index do you get one step before the first player? In many languages, % can give a negative result.",
    "laps-ignored":
      "You may be counting only sequences with as many passes to the left as to the right. Can the ball come back in another way?",
    "stops-at-first-return":
      "You may be ending a sequence as soon as the ball comes back. Does the statement forbid the first player to hold it on the way?",
    "one-pass-short":
      "You may be making one pass too few. How many passes has the ball made in the state that you start from?",
    "updated-in-place":
      "You may be overwriting a count that the same pass still needs. Trace one pass on paper: which values are old, and which new?",
    "one-pass-too-many": "You may be making one pass too many. How many times does your loop over the passes run?",
    "ring-too-large":
      "Your ring may have a player too many. Do you number the players from 0 or from 1, and where do you wrap round?",
    "players-and-passes-swapped":
      "You may have n and m the wrong way round. Which one counts the players, and which the passes?",
  },
  picture: {
    title: (ways: number): string => plural("en", ways, "# way back to player 1", "# ways back to player 1"),
    passes: (count: number): string => plural("en", count, "# pass", "# passes"),
    caption: (players: number, passes: string): string =>
      `${players} players make ${passes}, each to the left or the right. The ways to reach a player are the sum of the ways to reach the two neighbours one pass earlier.`,
    someWays: (listed: number, ways: number): string => `The first ${listed} of the ${ways} ways:`,
    allWays: "Who holds the ball, in turn:",
    starter: "starts with the ball",
    count: "outside: the ways to end there",
  },
};

const es: typeof en = {
  statement: {
    title: "Pasar la pelota",
    task: [
      "`n` jugadores forman un corro, y el primero tiene una pelota. En cada pase, quien tiene la pelota se la da al vecino de la izquierda o al de la derecha.",
      "¿De cuántas maneras puede volver la pelota al primer jugador tras exactamente `m` pases? Dos maneras son distintas si lo son sus secuencias de jugadores con la pelota. El primer jugador también puede recibirla por el camino.",
    ],
    input: "Una línea con los enteros `n` y `m`.",
    output: "El número de maneras.",
  },
  messages: {
    players: "el número de jugadores (n)",
    passes: "el número de pases (m)",
    workUnit: "pases",
  },
  hints: {
    "ring-not-closed":
      "Puede que tus jugadores estén en fila. ¿Quiénes son los dos vecinos del primer jugador? ¿Y los del último?",
    "wraps-one-way":
      "Puede que tu corro se cierre en un solo sentido. ¿Qué índice obtienes un paso antes del primer jugador? En muchos lenguajes, % puede dar un resultado negativo.",
    "laps-ignored":
      "Puede que solo cuentes las secuencias con tantos pases a la izquierda como a la derecha. ¿Puede volver la pelota de otra manera?",
    "stops-at-first-return":
      "Puede que termines una secuencia en cuanto vuelve la pelota. ¿Prohíbe el enunciado que el primer jugador la tenga por el camino?",
    "one-pass-short": "Puede que hagas un pase de menos. ¿Cuántos pases lleva la pelota en el estado del que partes?",
    "updated-in-place":
      "Puede que sobrescribas un recuento que el mismo pase aún necesita. Sigue un pase en papel: ¿qué valores son viejos y cuáles nuevos?",
    "one-pass-too-many": "Puede que hagas un pase de más. ¿Cuántas veces se ejecuta tu bucle de los pases?",
    "ring-too-large":
      "Puede que tu corro tenga un jugador de más. ¿Numeras a los jugadores desde 0 o desde 1, y dónde das la vuelta?",
    "players-and-passes-swapped": "Puede que tengas n y m al revés. ¿Cuál cuenta los jugadores y cuál los pases?",
  },
  picture: {
    title: (ways) => plural("es", ways, "# manera de volver al jugador 1", "# maneras de volver al jugador 1"),
    passes: (count) => plural("es", count, "# pase", "# pases"),
    caption: (players, passes) =>
      `${players} jugadores hacen ${passes}, a la izquierda o a la derecha. Las maneras de llegar a un jugador son la suma de las de llegar a sus dos vecinos un pase antes.`,
    someWays: (listed, ways) => `Las ${listed} primeras de las ${ways} maneras:`,
    allWays: "Quién tiene la pelota, por orden:",
    starter: "empieza con la pelota",
    count: "fuera: las maneras de acabar ahí",
  },
};

const ca: typeof en = {
  statement: {
    title: "Passar la pilota",
    task: [
      "`n` jugadors fan una rotllana, i el primer té una pilota. A cada passada, qui té la pilota la dona al veí de l'esquerra o al de la dreta.",
      "De quantes maneres pot tornar a tenir la pilota el primer jugador després d'exactament `m` passades? Dues maneres són diferents si ho són les seqüències de jugadors que tenen la pilota. El primer jugador també la pot rebre pel camí.",
    ],
    input: "Una línia amb els enters `n` i `m`.",
    output: "El nombre de maneres.",
  },
  messages: {
    players: "el nombre de jugadors (n)",
    passes: "el nombre de passades (m)",
    workUnit: "passades",
  },
  hints: {
    "ring-not-closed":
      "Potser els teus jugadors estan en fila. Qui són els dos veïns del primer jugador? I els de l'últim?",
    "wraps-one-way":
      "Potser la teva rotllana només es tanca en un sentit. Quin índex obtens un pas abans del primer jugador? En molts llenguatges, % pot donar un resultat negatiu.",
    "laps-ignored":
      "Potser només comptes les seqüències amb tantes passades a l'esquerra com a la dreta. Pot tornar la pilota d'una altra manera?",
    "stops-at-first-return":
      "Potser acabes una seqüència tan bon punt torna la pilota. L'enunciat prohibeix que el primer jugador la tingui pel camí?",
    "one-pass-short": "Potser fas una passada de menys. Quantes passades porta la pilota a l'estat d'on parteixes?",
    "updated-in-place":
      "Potser sobreescrius un recompte que la mateixa passada encara necessita. Segueix una passada en paper: quins valors són vells i quins nous?",
    "one-pass-too-many": "Potser fas una passada de més. Quantes vegades s'executa el teu bucle de les passades?",
    "ring-too-large":
      "Potser la teva rotllana té un jugador de més. Numeres els jugadors des de 0 o des d'1, i on fas la volta?",
    "players-and-passes-swapped": "Potser tens n i m a l'inrevés. Quin compta els jugadors i quin les passades?",
  },
  picture: {
    title: (ways) => plural("ca", ways, "# manera de tornar al jugador 1", "# maneres de tornar al jugador 1"),
    passes: (count) => plural("ca", count, "# passada", "# passades"),
    caption: (players, passes) =>
      `${players} jugadors fan ${passes}, a l'esquerra o a la dreta. Les maneres d'arribar a un jugador són la suma de les d'arribar als seus dos veïns una passada abans.`,
    someWays: (listed, ways) => `Les ${listed} primeres de les ${ways} maneres:`,
    allWays: "Qui té la pilota, per ordre:",
    starter: "comença amb la pilota",
    count: "a fora: les maneres d'acabar-hi",
  },
};

const zh: typeof en = {
  statement: {
    title: "传球游戏",
    task: [
      "`n` 名同学围成一圈，球在第一名同学手中。每次传球时，持球者把球传给左边或右边相邻的同学。",
      "恰好传 `m` 次后，球回到第一名同学手中的传法有多少种？只要依次持球的同学序列不同，就算不同的传法。中途球也可以经过第一名同学。",
    ],
    input: "一行两个整数 `n` 和 `m`。",
    output: "传法的数目。",
  },
  messages: {
    players: "人数（n）",
    passes: "传球次数（m）",
    workUnit: "传球",
  },
  hints: {
    "ring-not-closed": "你的同学们可能站成了一排。第一个人的两个邻居是谁？最后一个人呢？",
    "wraps-one-way":
      "你的圆圈可能只在一个方向上闭合。从第一个人再往前一步，下标是多少？在许多语言中，% 的结果可能是负数。",
    "laps-ignored": "你可能只统计了向左和向右次数相同的传法。球还能以别的方式回来吗？",
    "stops-at-first-return": "你可能在球第一次回来时就结束了。题目禁止第一个人中途拿到球吗？",
    "one-pass-short": "你可能少传了一次球。在你的初始状态中，球已经传了几次？",
    "updated-in-place": "你可能覆盖了本轮传球还要用到的计数。在纸上模拟一轮：哪些值是旧的，哪些是新的？",
    "one-pass-too-many": "你可能多传了一次球。你枚举传球的循环执行了几次？",
    "ring-too-large": "你的圆圈里可能多了一个人。你从 0 还是从 1 开始编号？又在哪里绕回开头？",
    "players-and-passes-swapped": "你可能把 n 和 m 弄反了。哪个是人数，哪个是传球次数？",
  },
  picture: {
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

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
