import { bySection } from "../shared.ts";

const en = {
  statement: {
    title: "Passing notes",
    task: [
      "Pupils sit in a grid of `m` rows and `n` columns, with two friends at the top-left and bottom-right corners. A note travels from the top-left corner to the bottom-right one, each step going one seat down or one seat to the right. The reply travels back, each step going one seat up or one seat to the left.",
      "Every other pupil helps at most once, so the two routes may share no seat but those two corners. Each pupil has a kindness `v`. Find the largest total kindness of the seats on the two routes.",
    ],
    input:
      "The first line holds `m` and `n`. Then come `m` lines of `n` integers each: the kindness of each pupil, top row first.",
    output: "The largest total.",
    rules: ["The top-left and bottom-right values are 0."],
  },
  messages: {
    cornersAreZero: "The top-left and bottom-right cells are 0.",
    cornerNotZero: (value: number): string =>
      `Found ${value} in a corner where the routes meet; a contest input has 0.`,
  },
  hints: {
    "one-route-only": "You may be adding up only the note's route. The reply passes through cells too.",
    "shared-cells-counted-twice":
      "Your two routes may be using the same cells, and scoring them twice. What keeps them apart?",
    "best-route-first":
      "You may be taking the best route first, then the best of what is left. Must the best pair include the best route?",
    "larger-neighbour-first":
      "You may always be stepping to the larger neighbour. What if a poor cell leads to much better ones?",
    "sides-swapped":
      "You may have mixed up the numbers of rows and columns. Print back a grid that is not square, as you read it.",
  },
  picture: {
    title: (total: number): string => `The best total is ${total}`,
    twoRoutes: (there: number, back: number, corners: number): string =>
      `The note collects ${there} going down and right, and the reply ${back} going up and left${corners > 0 ? `, with ${corners} in the corners` : ""}. The routes share only the two corners.`,
    oneRoute: "One row or column has no two separate routes: the reply retraces the note's, and each cell counts once.",
    note: "the note",
    reply: "the reply",
  },
};

const es: typeof en = {
  statement: {
    title: "Pasar notas",
    task: [
      "Los alumnos se sientan en una cuadrícula de `m` filas y `n` columnas, con dos amigos en las esquinas superior izquierda e inferior derecha. Una nota viaja de la primera esquina a la segunda, y en cada paso avanza un asiento hacia abajo o hacia la derecha. La respuesta vuelve avanzando en cada paso un asiento hacia arriba o hacia la izquierda.",
      "Cada uno de los demás alumnos ayuda como mucho una vez, así que los dos caminos no pueden compartir ningún asiento salvo esas dos esquinas. Cada alumno tiene una amabilidad `v`. Halla la mayor amabilidad total de los asientos de los dos caminos.",
    ],
    input:
      "La primera línea contiene `m` y `n`. Siguen `m` líneas de `n` enteros cada una: la amabilidad de cada alumno, empezando por la fila de arriba.",
    output: "El mayor total.",
    rules: ["Los valores de las esquinas superior izquierda e inferior derecha son 0."],
  },
  messages: {
    cornersAreZero: "Las casillas superior izquierda e inferior derecha valen 0.",
    cornerNotZero: (value) =>
      `Hay un ${value} en una esquina donde se juntan las rutas; una entrada de concurso tiene un 0.`,
  },
  hints: {
    "one-route-only": "Puede que sumes solo el camino de la nota. La respuesta también pasa por casillas.",
    "shared-cells-counted-twice":
      "Puede que tus dos caminos usen las mismas casillas y las cuenten dos veces. ¿Qué los mantiene separados?",
    "best-route-first":
      "Puede que tomes primero el mejor camino y luego el mejor de lo que queda. ¿Tiene que incluir la mejor pareja el mejor camino?",
    "larger-neighbour-first":
      "Puede que avances siempre hacia la vecina mayor. ¿Y si una casilla pobre lleva a otras mucho mejores?",
    "sides-swapped":
      "Puede que hayas confundido el número de filas con el de columnas. Escribe una cuadrícula no cuadrada tal como la lees.",
  },
  picture: {
    title: (total) => `El mayor total es ${total}`,
    twoRoutes: (there, back, corners) =>
      `La nota suma ${there} yendo hacia abajo y a la derecha, y la respuesta suma ${back} yendo hacia arriba y a la izquierda${corners > 0 ? `; las esquinas añaden ${corners}` : ""}. Los caminos solo comparten las dos esquinas.`,
    oneRoute:
      "En una sola fila o columna no hay dos caminos separados: la respuesta vuelve por el de la nota, y cada asiento cuenta una vez.",
    note: "la nota",
    reply: "la respuesta",
  },
};

const ca: typeof en = {
  statement: {
    title: "Passar notes",
    task: [
      "Els alumnes seuen en una graella de `m` files i `n` columnes, amb dos amics a les cantonades superior esquerra i inferior dreta. Una nota viatja de la primera cantonada a la segona, i a cada pas avança un seient cap avall o cap a la dreta. La resposta torna avançant a cada pas un seient cap amunt o cap a l'esquerra.",
      "Cadascun dels altres alumnes ajuda com a molt una vegada, de manera que els dos camins no poden compartir cap seient llevat d'aquestes dues cantonades. Cada alumne té una amabilitat `v`. Troba l'amabilitat total més gran dels seients dels dos camins.",
    ],
    input:
      "La primera línia conté `m` i `n`. Segueixen `m` línies de `n` enters cadascuna: l'amabilitat de cada alumne, començant per la fila de dalt.",
    output: "El total més gran.",
    rules: ["Els valors de les cantonades superior esquerra i inferior dreta són 0."],
  },
  messages: {
    cornersAreZero: "Les caselles superior esquerra i inferior dreta valen 0.",
    cornerNotZero: (value) =>
      `Hi ha un ${value} en una cantonada on es troben les rutes; una entrada de concurs hi té un 0.`,
  },
  hints: {
    "one-route-only": "Potser només sumes el camí de la nota. La resposta també passa per caselles.",
    "shared-cells-counted-twice":
      "Potser els teus dos camins fan servir les mateixes caselles i les compten dues vegades. Què els manté separats?",
    "best-route-first":
      "Potser agafes primer el millor camí i després el millor del que queda. La millor parella ha d'incloure el millor camí?",
    "larger-neighbour-first":
      "Potser avances sempre cap a la veïna més gran. I si una casella pobra porta a d'altres de molt millors?",
    "sides-swapped":
      "Potser has confós el nombre de files amb el de columnes. Escriu una graella no quadrada tal com la llegeixes.",
  },
  picture: {
    title: (total) => `El total més gran és ${total}`,
    twoRoutes: (there, back, corners) =>
      `La nota suma ${there} anant cap avall i a la dreta, i la resposta suma ${back} anant cap amunt i a l'esquerra${corners > 0 ? `; les cantonades hi afegeixen ${corners}` : ""}. Els camins només comparteixen les dues cantonades.`,
    oneRoute:
      "En una sola fila o columna no hi ha dos camins separats: la resposta torna pel de la nota, i cada seient compta una vegada.",
    note: "la nota",
    reply: "la resposta",
  },
};

const zh: typeof en = {
  statement: {
    title: "传纸条",
    task: [
      "同学们坐成 `m` 行 `n` 列，两位好朋友分别坐在左上角和右下角。一张纸条从左上角传到右下角，每一步只能向下或向右传一个座位；回信再从右下角传回左上角，每一步只能向上或向左传一个座位。",
      "其余每位同学最多帮忙一次，因此除了这两个角，两条路线不能经过同一个座位。每位同学都有一个热心值 `v`。求两条路线上各座位的热心值之和的最大值。",
    ],
    input: "第一行是 `m` 和 `n`。接下来 `m` 行，每行 `n` 个整数，自上而下给出每位同学的热心值。",
    output: "最大的总和。",
    rules: ["左上角和右下角的值均为 0。"],
  },
  messages: {
    cornersAreZero: "左上角和右下角的值为 0。",
    cornerNotZero: (value) => `两条路线相接的角上是 ${value}，而比赛输入在这里为 0。`,
  },
  hints: {
    "one-route-only": "你可能只计算了纸条传过去的路线。回复也会经过一些格子。",
    "shared-cells-counted-twice": "你的两条路线可能经过了相同的格子，并且重复计分。是什么保证它们不相交？",
    "best-route-first": "你可能先选了最优的一条路线，再在剩下的格子里选最优。最优的两条路线一定包含最优的那一条吗？",
    "larger-neighbour-first": "你可能总是走向较大的相邻格子。如果一个小格子后面有大得多的格子呢？",
    "sides-swapped": "你可能把行数和列数弄反了。读入一个行列数不等的矩阵，再原样输出看看。",
  },
  picture: {
    title: (total) => `最大的总和是 ${total}`,
    twoRoutes: (there, back, corners) =>
      `纸条向下、向右传，热心值之和为 ${there}；回信向上、向左传，热心值之和为 ${back}${corners > 0 ? `；两个角另有 ${corners}` : ""}。两条路线只在这两个角重合。`,
    oneRoute: "只有一行或一列时，不存在两条分开的路线：回信沿纸条的路线返回，每个座位只算一次。",
    note: "纸条",
    reply: "回信",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
