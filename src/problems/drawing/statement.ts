import type { Translated, Wording } from "../../kit.ts";
import { bullets } from "../shared.ts";

const CUBE = ["```", "..+---+", "./   /|", "+---+ |", "|   | +", "|   |/.", "+---+..", "```"].join("\n");

export const statement: Translated<Wording> = {
  en: {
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
  es: {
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
  ca: {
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
  zh: {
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
};
