import { plural } from "../../kit.ts";
import { bullets, bySection } from "../shared.ts";

const CUBE = ["```", "..+---+", "./   /|", "+---+ |", "|   | +", "|   |/.", "+---+..", "```"].join("\n");

const en = {
  statement: {
    title: "Drawing cubes",
    task: [
      "A floor is divided into `m` rows and `n` columns, and each cell holds a stack of equal cubes. Draw the scene in characters, as seen from the front, above and the right. One cube looks like this; the dots are background, and the spaces are part of the cube:",
      CUBE,
      "Neighbouring cubes share their edges:",
      bullets(
        "The cube in the next column is drawn 4 characters to the right.",
        "The cube on top is drawn 3 lines higher.",
        "The cube in the row behind is drawn 2 characters to the right and 2 lines higher.",
      ),
      "Cubes are opaque. Where two overlap in the picture, you see the one that is nearer the front or, within one row, the one that is higher up or further to the right.",
    ],
    input:
      "The first line holds `m` and `n`. Then come `m` lines of `n` integers each: the number of cubes `h` in each stack. The first of these lines is the back row, and the last is the front row.",
    output: "The smallest rectangle of characters that holds the whole picture, with `.` wherever there is no cube.",
  },
  messages: {
    height: "a height",
  },
  hints: {
    "painted-front-to-back":
      "Stacks at the back may be covering those in front. Where two cubes overlap, which one do you draw last?",
    "painted-right-to-left":
      "A side face may be covering the stack next to it. Draw two cubes side by side: which one hides part of the other?",
    "first-row-in-front": "Your rows may be in reverse. Read again which row of the input is nearest to the viewer.",
    "height-from-tallest-stack":
      "Your picture may have empty lines at the top. Does a tall stack reach as high in the front row as in the back row?",
    "height-from-back-row": "The top of your picture may be cut off. Is the highest point always in the back row?",
    "spaces-for-dots": "Your background may be made of spaces. Which character does the statement give it?",
    "corner-dots-painted":
      "You may be copying the dots at a cube's corners over what is behind them. Are those dots part of the cube?",
    "upside-down": "Your picture may be upside down. If you count lines from the bottom, which one do you print first?",
  },
  picture: {
    title: (cubes: number, lines: number): string => `${plural("en", cubes, "# cube", "# cubes")} in ${lines} lines`,
    caption: (width: number, cell: string): string =>
      `The last row of the input is at the front. Nearer, higher and further-right cubes hide the others, just as in the text. It is ${width} characters wide, and the stack at ${cell} sets its height.`,
    summit: "the stack that sets the height",
    numbered: "A number is the count of cubes in its stack.",
    unnumbered: "The stacks are too narrow to be numbered.",
  },
};

const es: typeof en = {
  statement: {
    title: "Dibujar cubos",
    task: [
      "Un suelo está dividido en `m` filas y `n` columnas, y en cada casilla hay una pila de cubos iguales. Dibuja la escena con caracteres, vista desde delante, desde arriba y desde la derecha. Un cubo se ve así; los puntos son el fondo y los espacios forman parte del cubo:",
      CUBE,
      "Los cubos vecinos comparten aristas:",
      bullets(
        "El cubo de la columna siguiente se dibuja 4 caracteres a la derecha.",
        "El cubo de encima se dibuja 3 líneas más arriba.",
        "El cubo de la fila de detrás se dibuja 2 caracteres a la derecha y 2 líneas más arriba.",
      ),
      "Los cubos son opacos. Donde dos se solapan en el dibujo, se ve el que está más adelante o, dentro de una misma fila, el que está más arriba o más a la derecha.",
    ],
    input:
      "La primera línea contiene `m` y `n`. Siguen `m` líneas de `n` enteros cada una: el número de cubos `h` de cada pila. La primera de estas líneas es la fila del fondo, y la última, la de delante.",
    output: "El menor rectángulo de caracteres que contiene todo el dibujo, con `.` allí donde no hay ningún cubo.",
  },
  messages: {
    height: "una altura",
  },
  hints: {
    "painted-front-to-back":
      "Puede que las pilas del fondo tapen a las de delante. Donde dos cubos se solapan, ¿cuál dibujas el último?",
    "painted-right-to-left":
      "Puede que una cara lateral tape la pila de al lado. Dibuja dos cubos juntos: ¿cuál oculta parte del otro?",
    "first-row-in-front":
      "Puede que tus filas estén al revés. Vuelve a leer qué fila de la entrada está más cerca del observador.",
    "height-from-tallest-stack":
      "Puede que tu dibujo tenga líneas vacías arriba. ¿Llega una pila igual de alto en la fila de delante que en la del fondo?",
    "height-from-back-row":
      "Puede que tu dibujo esté cortado por arriba. ¿Está siempre el punto más alto en la fila del fondo?",
    "spaces-for-dots": "Puede que tu fondo sea de espacios. ¿Qué carácter le da el enunciado?",
    "corner-dots-painted":
      "Puede que copies los puntos de las esquinas de un cubo sobre lo que hay detrás. ¿Son esos puntos parte del cubo?",
    "upside-down": "Puede que tu dibujo esté cabeza abajo. Si cuentas las líneas desde abajo, ¿cuál escribes primero?",
  },
  picture: {
    title: (cubes, lines) => `${plural("es", cubes, "# cubo", "# cubos")} en ${lines} líneas`,
    caption: (width, cell) =>
      `La última fila de la entrada es la de delante. Los cubos que están más adelante, más arriba o más a la derecha tapan a los demás, igual que en el texto. Este mide ${width} caracteres de ancho, y la pila de ${cell} fija su altura.`,
    summit: "la pila que fija la altura",
    numbered: "Cada número indica cuántos cubos tiene su pila.",
    unnumbered: "Las pilas son demasiado estrechas para llevar número.",
  },
};

const ca: typeof en = {
  statement: {
    title: "Dibuixar cubs",
    task: [
      "Un terra està dividit en `m` files i `n` columnes, i a cada casella hi ha una pila de cubs iguals. Dibuixa l'escena amb caràcters, vista des del davant, des de dalt i des de la dreta. Un cub es veu així; els punts són el fons i els espais formen part del cub:",
      CUBE,
      "Els cubs veïns comparteixen arestes:",
      bullets(
        "El cub de la columna següent es dibuixa 4 caràcters a la dreta.",
        "El cub de sobre es dibuixa 3 línies més amunt.",
        "El cub de la fila de darrere es dibuixa 2 caràcters a la dreta i 2 línies més amunt.",
      ),
      "Els cubs són opacs. Allà on se n'encavalquen dos al dibuix, es veu el que és més endavant o, dins d'una mateixa fila, el que és més amunt o més a la dreta.",
    ],
    input:
      "La primera línia conté `m` i `n`. Segueixen `m` línies de `n` enters cadascuna: el nombre de cubs `h` de cada pila. La primera d'aquestes línies és la fila del fons, i l'última, la del davant.",
    output: "El rectangle de caràcters més petit que conté tot el dibuix, amb `.` allà on no hi ha cap cub.",
  },
  messages: {
    height: "una altura",
  },
  hints: {
    "painted-front-to-back":
      "Potser les piles del fons tapen les del davant. On dos cubs se superposen, quin dibuixes l'últim?",
    "painted-right-to-left":
      "Potser una cara lateral tapa la pila del costat. Dibuixa dos cubs de costat: quin amaga part de l'altre?",
    "first-row-in-front":
      "Potser tens les files a l'inrevés. Torna a llegir quina fila de l'entrada és més a prop de l'observador.",
    "height-from-tallest-stack":
      "Potser el teu dibuix té línies buides a dalt. Una pila arriba igual d'amunt a la fila del davant que a la del fons?",
    "height-from-back-row": "Potser el teu dibuix està tallat per dalt. El punt més alt és sempre a la fila del fons?",
    "spaces-for-dots": "Potser el teu fons és d'espais. Quin caràcter li dona l'enunciat?",
    "corner-dots-painted":
      "Potser copies els punts de les cantonades d'un cub sobre el que hi ha al darrere. Aquests punts són part del cub?",
    "upside-down": "Potser el teu dibuix està cap per avall. Si comptes les línies des de baix, quina escrius primer?",
  },
  picture: {
    title: (cubes, lines) => `${plural("ca", cubes, "# cub", "# cubs")} en ${lines} línies`,
    caption: (width, cell) =>
      `L'última fila de l'entrada és la del davant. Els cubs que són més endavant, més amunt o més a la dreta tapen els altres, igual que al text. Aquest fa ${width} caràcters d'amplada, i la pila de la casella ${cell} en fixa l'alçada.`,
    summit: "la pila que fixa l'alçada",
    numbered: "Cada nombre indica quants cubs té la seva pila.",
    unnumbered: "Les piles són massa estretes per posar-hi el nombre.",
  },
};

const zh: typeof en = {
  statement: {
    title: "立体图",
    task: [
      "地面被分成 `m` 行 `n` 列，每个格子上都叠着若干个大小相同的立方体。请用字符画出从右前上方看到的景象。单个立方体如下所示，其中的点是背景，空格则属于立方体：",
      CUBE,
      "相邻的立方体共用棱：",
      bullets(
        "右边一列的立方体向右移 4 个字符。",
        "叠在上面的立方体向上移 3 行。",
        "后面一行的立方体向右移 2 个字符，并向上移 2 行。",
      ),
      "立方体不透明。两个立方体在图中重叠时，看到的是更靠前的那个；若在同一排，则看到更靠上或更靠右的那个。",
    ],
    input:
      "第一行是 `m` 和 `n`。接下来 `m` 行，每行 `n` 个整数，表示各个格子上立方体的个数 `h`。这 `m` 行中，第一行是最后面的一排，最后一行是最前面的一排。",
    output: "能容纳整幅图的最小字符矩形，没有立方体的位置用 `.` 填充。",
  },
  messages: {
    height: "高度",
  },
  hints: {
    "painted-front-to-back": "后排的积木可能盖住了前排的。两个积木重叠时，你后画的是哪一个？",
    "painted-right-to-left": "某个侧面可能盖住了旁边的积木。画两个并排的积木：哪一个挡住了另一个的一部分？",
    "first-row-in-front": "你的行序可能反了。再读一读：输入的哪一行离观察者最近？",
    "height-from-tallest-stack": "你的图顶部可能有多余的空行。同一摞积木放在前排和后排，画出来一样高吗？",
    "height-from-back-row": "你的图顶部可能被截掉了。最高点一定在最后一排吗？",
    "spaces-for-dots": "你的背景可能用了空格。题目规定背景用什么字符？",
    "corner-dots-painted": "你可能把积木图案角上的点也画了上去，盖住了后面的内容。这些点是积木的一部分吗？",
    "upside-down": "你的图可能上下颠倒了。如果行号是从下往上数的，应该先输出哪一行？",
  },
  picture: {
    title: (cubes, lines) => `${cubes} 个立方体，共 ${lines} 行`,
    caption: (width, cell) =>
      `输入的最后一行是最前面的一排。与字符画一样，更靠前、靠上、靠右的立方体会挡住其他立方体。字符画宽 ${width} 个字符，高度由 ${cell} 处的那一叠决定。`,
    summit: "决定高度的那一叠",
    numbered: "数字表示这一叠立方体的个数。",
    unnumbered: "每一叠都太窄，无法标出个数。",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
