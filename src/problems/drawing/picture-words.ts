import { plural, type Translated } from "../../kit.ts";

const en = {
  title: (cubes: number, lines: number): string => `${plural("en", cubes, "# cube", "# cubes")} in ${lines} lines`,
  caption: (width: number, cell: string): string =>
    `The last row of the input is at the front. Nearer, higher and further-right cubes hide the others, just as in the text. It is ${width} characters wide, and the stack at ${cell} sets its height.`,
  summit: "the stack that sets the height",
  numbered: "A number is the count of cubes in its stack.",
  unnumbered: "The stacks are too narrow to be numbered.",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    title: (cubes, lines) => `${plural("es", cubes, "# cubo", "# cubos")} en ${lines} líneas`,
    caption: (width, cell) =>
      `La última fila de la entrada es la de delante. Los cubos que están más adelante, más arriba o más a la derecha tapan a los demás, igual que en el texto. Este mide ${width} caracteres de ancho, y la pila de ${cell} fija su altura.`,
    summit: "la pila que fija la altura",
    numbered: "Cada número indica cuántos cubos tiene su pila.",
    unnumbered: "Las pilas son demasiado estrechas para llevar número.",
  },
  ca: {
    title: (cubes, lines) => `${plural("ca", cubes, "# cub", "# cubs")} en ${lines} línies`,
    caption: (width, cell) =>
      `L'última fila de l'entrada és la del davant. Els cubs que són més endavant, més amunt o més a la dreta tapen els altres, igual que al text. Aquest fa ${width} caràcters d'amplada, i la pila de la casella ${cell} en fixa l'alçada.`,
    summit: "la pila que fixa l'alçada",
    numbered: "Cada nombre indica quants cubs té la seva pila.",
    unnumbered: "Les piles són massa estretes per posar-hi el nombre.",
  },
  zh: {
    title: (cubes, lines) => `${cubes} 个立方体，共 ${lines} 行`,
    caption: (width, cell) =>
      `输入的最后一行是最前面的一排。与字符画一样，更靠前、靠上、靠右的立方体会挡住其他立方体。字符画宽 ${width} 个字符，高度由 ${cell} 处的那一叠决定。`,
    summit: "决定高度的那一叠",
    numbered: "数字表示这一叠立方体的个数。",
    unnumbered: "每一叠都太窄，无法标出个数。",
  },
};
