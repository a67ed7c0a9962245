import { type KnownMistake, linesOf } from "../shared.ts";
import { aisleGains, bestAisles, type Classroom } from "./solve.ts";

type Chooser = (gains: Int32Array, count: number) => number[];

/** A faulty tally may have fewer positions than there are aisles to place. */
const bestAvailable: Chooser = (gains, count) => bestAisles(gains, Math.min(count, gains.length - 1));

function printPlan(room: Classroom, [byRow, byCol]: Int32Array[], choose = bestAvailable): string {
  return linesOf([choose(byRow, room.rowAisles), choose(byCol, room.colAisles)]);
}

/** The gains, where `credit` picks which of a pair's two rows or columns names its aisle. */
function gainsCreditedTo(room: Classroom, credit: (first: number, second: number) => number): Int32Array[] {
  const gains = [new Int32Array(room.rows + 1), new Int32Array(room.cols + 1)];
  for (const pair of room.pairs) {
    const axis = pair[0][0] === pair[1][0] ? 1 : 0;
    gains[axis][credit(pair[0][axis], pair[1][axis])]++;
  }
  return gains;
}

function withoutRepeats(room: Classroom): Classroom {
  // Two adjacent seats are fixed by the point midway between them.
  const byMidpoint = new Map(
    room.pairs.map((pair) => [(pair[0][0] + pair[1][0]) * 2 * room.cols + pair[0][1] + pair[1][1], pair]),
  );
  return { ...room, pairs: [...byMidpoint.values()] };
}

/** The best plan, but for its idle aisles, which separate nobody. `instead` gives what is printed for them. */
function printIdleAs(instead: (idle: number[], size: number) => number[]): KnownMistake<Classroom>["print"] {
  return (room) =>
    printPlan(room, aisleGains(room), (gains, count) => {
      const best = bestAisles(gains, count);
      const [busy, idle] = [best.filter((aisle) => gains[aisle] > 0), best.filter((aisle) => gains[aisle] === 0)];
      return idle.length === 0 ? best : [...busy, ...instead(idle, gains.length)].sort((a, b) => a - b);
    });
}

export const mistakes: readonly KnownMistake<Classroom>[] = [
  {
    id: "first-seat-taken",
    hint: {
      en: "You may be assuming that a pair's first seat is the upper or left one. Try a pair written the other way round.",
      es: "Puede que supongas que el primer asiento de una pareja es el de arriba o el de la izquierda. Prueba una pareja escrita al revés.",
      ca: "Potser suposes que el primer seient d'una parella és el de dalt o el de l'esquerra. Prova una parella escrita a l'inrevés.",
      zh: "你可能假定每一对中先给出的座位总在上方或左侧。试试顺序相反的一对。",
    },
    print: (room) =>
      printPlan(
        room,
        gainsCreditedTo(room, (first) => first),
      ),
    // Its search ends before the last row and column, so what it credits to them is lost.
    variants: [
      (room) =>
        printPlan(
          room,
          gainsCreditedTo(room, (first) => first).map((gains) => gains.subarray(0, -1)),
        ),
    ],
  },
  {
    id: "aisles-unsorted",
    hint: {
      en: "You may be printing the aisles in the order you chose them. Read again which order the output asks for.",
      es: "Puede que escribas los pasillos en el orden en que los elegiste. Vuelve a leer qué orden pide la salida.",
      ca: "Potser escrius els passadissos en l'ordre en què els has triat. Torna a llegir quin ordre demana la sortida.",
      zh: "你可能按选择的先后输出了过道。再读一读输出要求什么顺序。",
    },
    print: (room) =>
      printPlan(room, aisleGains(room), (gains, count) => bestAisles(gains, count).sort((a, b) => gains[b] - gains[a])),
  },
  {
    id: "aisles-off-by-one",
    hint: {
      en: "Your aisles may be numbered one too high. Which number does the aisle between rows 1 and 2 have?",
      es: "Puede que numeres los pasillos con una unidad de más. ¿Qué número tiene el pasillo entre las filas 1 y 2?",
      ca: "Potser numeres els passadissos amb una unitat de més. Quin número té el passadís entre les files 1 i 2?",
      zh: "你的过道编号可能大了 1。第 1 行和第 2 行之间的过道编号是几？",
    },
    print: (room) => printPlan(room, gainsCreditedTo(room, Math.max)),
  },
  {
    id: "directions-swapped",
    hint: {
      en: "You may have rows and columns mixed up. Sketch two students in one row: which kind of aisle parts them?",
      es: "Puede que confundas filas y columnas. Dibuja dos alumnos en una misma fila: ¿qué tipo de pasillo los separa?",
      ca: "Potser confons files i columnes. Dibuixa dos alumnes en una mateixa fila: quin tipus de passadís els separa?",
      zh: "你可能混淆了行和列。画出同一行的两名同学：哪种过道能把他们隔开？",
    },
    print: (room) => printPlan(room, aisleGains(room).reverse()),
  },
  {
    id: "last-aisle-missed",
    hint: {
      en: "A loop may stop one short. Can your program choose the aisle just before the last row, or the last column?",
      es: "Puede que un bucle pare un paso antes. ¿Puede tu programa elegir el pasillo justo antes de la última fila, o de la última columna?",
      ca: "Potser un bucle s'atura un pas abans. El teu programa pot triar el passadís just abans de l'última fila, o de l'última columna?",
      zh: "某个循环可能少执行了一次。你的程序能选到最后一行或最后一列之前的那条过道吗？",
    },
    print: (room) =>
      printPlan(
        room,
        aisleGains(room).map((gains) => gains.fill(0, -1)),
      ),
  },
  {
    id: "repeats-ignored",
    hint: {
      en: "You may be keeping the pairs in a set, or marking them on a grid. What happens when one is listed twice?",
      es: "Puede que guardes las parejas en un conjunto o las marques en una cuadrícula. ¿Qué pasa cuando una aparece dos veces?",
      ca: "Potser guardes les parelles en un conjunt o les marques en una graella. Què passa quan una apareix dues vegades?",
      zh: "你可能把各对同学存进了集合，或标记在了网格上。同一对出现两次时会怎样？",
    },
    print: (room) => printPlan(room, aisleGains(withoutRepeats(room))),
  },
  {
    id: "idle-aisles-left-out",
    hint: {
      en: "You may be printing only the aisles that separate somebody. How many must be opened, even if some separate nobody?",
      es: "Puede que escribas solo los pasillos que separan a alguien. ¿Cuántos hay que abrir, aunque algunos no separen a nadie?",
      ca: "Potser només escrius els passadissos que separen algú. Quants se n'han d'obrir, encara que alguns no separin ningú?",
      zh: "你可能只输出了能隔开同学的过道。即使有些过道隔不开任何人，也必须留出几条？",
    },
    print: printIdleAs(() => []),
  },
  {
    id: "idle-aisles-as-zero",
    hint: {
      en: "An aisle that separates nobody may never get its number. What do you choose once all the counts that are left are 0?",
      es: "Puede que un pasillo que no separa a nadie se quede sin número. ¿Qué eliges cuando todos los recuentos que quedan son 0?",
      ca: "Potser un passadís que no separa ningú es queda sense número. Què tries quan tots els recomptes que queden són 0?",
      zh: "隔不开任何人的过道可能没有得到编号。当剩下的计数全是 0 时，你选的是什么？",
    },
    print: printIdleAs((idle) => idle.fill(0)),
  },
  {
    id: "aisle-before-the-first",
    hint: {
      en: "Position 0 may be among your candidates, and win a tie with an aisle that separates nobody. Which aisle is the first?",
      es: "Puede que la posición 0 esté entre tus candidatas y gane el empate con un pasillo que no separa a nadie. ¿Cuál es el primer pasillo?",
      ca: "Potser la posició 0 és entre les teves candidates i guanya l'empat amb un passadís que no separa ningú. Quin és el primer passadís?",
      zh: "位置 0 可能也在你的候选之中，并在与隔不开任何人的过道并列时被选中。第一条过道的编号是几？",
    },
    print: printIdleAs((idle) => [0, ...idle.slice(0, -1)]),
  },
  {
    id: "aisle-after-the-last",
    hint: {
      en: "The wall after the last row or column may be among your candidates. How many aisles fit between M rows?",
      es: "Puede que la pared tras la última fila o columna esté entre tus candidatas. ¿Cuántos pasillos caben entre M filas?",
      ca: "Potser la paret de després de l'última fila o columna és entre les teves candidates. Quants passadissos caben entre M files?",
      zh: "最后一行或最后一列之后的墙可能也在你的候选之中。M 行之间最多有几条过道？",
    },
    print: printIdleAs((idle, size) => [...idle.slice(1), size]),
  },
  {
    id: "empty-line-left-out",
    hint: {
      en: "You may be ending a line only after an aisle. What should the first line be when K is 0?",
      es: "Puede que solo termines una línea tras un pasillo. ¿Cómo debe ser la primera línea cuando K es 0?",
      ca: "Potser només acabes una línia després d'un passadís. Com ha de ser la primera línia quan K és 0?",
      zh: "你可能只在输出了过道之后才换行。K 为 0 时，第一行应该是什么？",
    },
    print: (room) => printPlan(room, aisleGains(room)).replace(/^\n/, ""),
  },
  {
    id: "lines-swapped",
    hint: {
      en: "Your two lines may be in the wrong order. Which aisles does the output start with?",
      es: "Puede que tus dos líneas estén en orden inverso. ¿Con qué pasillos empieza la salida?",
      ca: "Potser tens les dues línies en ordre invers. Amb quins passadissos comença la sortida?",
      zh: "你的两行输出可能顺序反了。应该先输出哪种过道？",
    },
    print: (room) => printPlan(room, aisleGains(room)).replace(/(.*\n)(.*\n)/, "$2$1"),
  },
];
