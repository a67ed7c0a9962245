import type { Body } from "../../kit.ts";
import type { KnownMistake, Matrix } from "../shared.ts";
import { reachOf } from "./explain.ts";
import type { Input } from "./index.ts";
import { paintBands } from "./paint.ts";
import { layOutStacks } from "./solve.ts";

/** The right picture, padded or cut at the top as if the back row's tallest stack had this many cubes. */
function paintAsHighAs(heights: Matrix, cubes: number): Body {
  return paintBands({ ...layOutStacks(heights), height: reachOf(cubes, heights.length - 1) }, "\n");
}

/** A cube with the rectangle around it, bottom line first. */
const STAMP = ["+---+..", "|   |/.", "|   | +", "+---+ |", "./   /|", "..+---+"];
const [DOT, SPACE, LF] = [46, 32, 10];

/** How a program stamps its cubes. Each field defaults to the right way. */
interface Stamping {
  frontFirst?: boolean;
  rightFirst?: boolean;
  withDots?: boolean;
}

/** The character that a stack's cubes leave this many lines above its base, or a dot if they leave none. */
function stampedAt(cubes: number, up: number, offset: number, withDots?: boolean): number {
  const topCube = 3 * cubes - 3;
  const line = up < topCube ? up % 3 : up - topCube;
  const character = STAMP[line].charCodeAt(offset);
  const showsCubeBelow = character === DOT && !withDots && line < 3 && up >= 3;
  return showsCubeBelow ? STAMP[line + 3].charCodeAt(offset) : character;
}

/**
 * Takes the stacks in reverse, so that each character is painted once. A union-find in each column of the screen skips
 * those that are painted already. About O(cells + output).
 */
function stamp(heights: Matrix, { frontFirst, rightFirst, withDots }: Stamping): Body {
  const [rows, cols] = [heights.length, heights[0].length];
  const { width, height } = layOutStacks(heights);
  const canvas = new Uint8Array(height * (width + 1)).fill(DOT);
  for (let end = width; end < canvas.length; end += width + 1) canvas[end] = LF;
  // For each line of each column, how far up to look for one that is free.
  const skips = new Int16Array(width * (height + 1));
  for (let place = 0; place < rows * cols; place++) {
    const [turn, step] = [Math.floor(place / cols), place % cols];
    const depth = frontFirst ? rows - 1 - turn : turn;
    const col = rightFirst ? step : cols - 1 - step;
    const cubes = heights[rows - 1 - depth][col];
    for (let offset = 0, x = 4 * col + 2 * depth; offset < 7; offset++, x++) {
      const base = x * (height + 1) + 2 * depth;
      for (let up = 0; up < 3 * cubes + 3; ) {
        const skip = skips[base + up];
        if (skip > 0) {
          skips[base + up] += skips[base + up + skip];
          up += skips[base + up];
          continue;
        }
        const character = stampedAt(cubes, up, offset, withDots);
        if (withDots || character !== DOT) {
          canvas[(height - 1 - 2 * depth - up) * (width + 1) + x] = character;
          skips[base + up] = 1;
        }
        up++;
      }
    }
  }
  return [canvas];
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "painted-front-to-back",
    hint: {
      en: "Stacks at the back may be covering those in front. Where two cubes overlap, which one do you draw last?",
      es: "Puede que las pilas del fondo tapen a las de delante. Donde dos cubos se solapan, ¿cuál dibujas el último?",
      ca: "Potser les piles del fons tapen les del davant. On dos cubs se superposen, quin dibuixes l'últim?",
      zh: "后排的积木可能盖住了前排的。两个积木重叠时，你后画的是哪一个？",
    },
    print: ({ heights }) => stamp(heights, { frontFirst: true }),
  },
  {
    id: "painted-right-to-left",
    hint: {
      en: "A side face may be covering the stack next to it. Draw two cubes side by side: which one hides part of the other?",
      es: "Puede que una cara lateral tape la pila de al lado. Dibuja dos cubos juntos: ¿cuál oculta parte del otro?",
      ca: "Potser una cara lateral tapa la pila del costat. Dibuixa dos cubs de costat: quin amaga part de l'altre?",
      zh: "某个侧面可能盖住了旁边的积木。画两个并排的积木：哪一个挡住了另一个的一部分？",
    },
    print: ({ heights }) => stamp(heights, { rightFirst: true }),
  },
  {
    id: "first-row-in-front",
    hint: {
      en: "Your rows may be in reverse. Read again which row of the input is nearest to the viewer.",
      es: "Puede que tus filas estén al revés. Vuelve a leer qué fila de la entrada está más cerca del observador.",
      ca: "Potser tens les files a l'inrevés. Torna a llegir quina fila de l'entrada és més a prop de l'observador.",
      zh: "你的行序可能反了。再读一读：输入的哪一行离观察者最近？",
    },
    print: ({ heights }) => paintBands(layOutStacks([...heights].reverse()), "\n"),
  },
  {
    id: "height-from-tallest-stack",
    hint: {
      en: "Your picture may have empty lines at the top. Does a tall stack reach as high in the front row as in the back row?",
      es: "Puede que tu dibujo tenga líneas vacías arriba. ¿Llega una pila igual de alto en la fila de delante que en la del fondo?",
      ca: "Potser el teu dibuix té línies buides a dalt. Una pila arriba igual d'amunt a la fila del davant que a la del fons?",
      zh: "你的图顶部可能有多余的空行。同一摞积木放在前排和后排，画出来一样高吗？",
    },
    print: ({ heights }) => paintAsHighAs(heights, Math.max(...heights.map((row) => Math.max(...row)))),
  },
  {
    id: "height-from-back-row",
    hint: {
      en: "The top of your picture may be cut off. Is the highest point always in the back row?",
      es: "Puede que tu dibujo esté cortado por arriba. ¿Está siempre el punto más alto en la fila del fondo?",
      ca: "Potser el teu dibuix està tallat per dalt. El punt més alt és sempre a la fila del fons?",
      zh: "你的图顶部可能被截掉了。最高点一定在最后一排吗？",
    },
    print: ({ heights }) => paintAsHighAs(heights, Math.max(...heights[0])),
  },
  {
    id: "spaces-for-dots",
    hint: {
      en: "Your background may be made of spaces. Which character does the statement give it?",
      es: "Puede que tu fondo sea de espacios. ¿Qué carácter le da el enunciado?",
      ca: "Potser el teu fons és d'espais. Quin caràcter li dona l'enunciat?",
      zh: "你的背景可能用了空格。题目规定背景用什么字符？",
    },
    *print({ heights }): Generator<Uint8Array> {
      for (const band of paintBands(layOutStacks(heights), "\n")) {
        let length = 0;
        for (let at = 0; at < band.length; at++) {
          // Spaces at a line's end are dropped from a program's output before it is compared.
          if (band[at] === LF) while (band[length - 1] === SPACE) length--;
          band[length++] = band[at] === DOT ? SPACE : band[at];
        }
        yield band.subarray(0, length);
      }
    },
  },
  {
    id: "corner-dots-painted",
    hint: {
      en: "You may be copying the dots at a cube's corners over what is behind them. Are those dots part of the cube?",
      es: "Puede que copies los puntos de las esquinas de un cubo sobre lo que hay detrás. ¿Son esos puntos parte del cubo?",
      ca: "Potser copies els punts de les cantonades d'un cub sobre el que hi ha al darrere. Aquests punts són part del cub?",
      zh: "你可能把积木图案角上的点也画了上去，盖住了后面的内容。这些点是积木的一部分吗？",
    },
    print: ({ heights }) => stamp(heights, { withDots: true }),
  },
  {
    id: "upside-down",
    hint: {
      en: "Your picture may be upside down. If you count lines from the bottom, which one do you print first?",
      es: "Puede que tu dibujo esté cabeza abajo. Si cuentas las líneas desde abajo, ¿cuál escribes primero?",
      ca: "Potser el teu dibuix està cap per avall. Si comptes les línies des de baix, quina escrius primer?",
      zh: "你的图可能上下颠倒了。如果行号是从下往上数的，应该先输出哪一行？",
    },
    print({ heights }): string {
      const bands = Array.from(paintBands(layOutStacks(heights), "\n"), (band) => new TextDecoder().decode(band));
      return `${bands.join("").split("\n").reverse().slice(1).join("\n")}\n`;
    },
  },
];
