import { type Cell, type Phrase, plural } from "../../kit.ts";

export function spaceTooMany(line: number): Phrase {
  return {
    en: `Line ${line} has a space too many.`,
    es: `En la línea ${line} sobra un espacio.`,
    ca: `A la línia ${line} sobra un espai.`,
    zh: `第 ${line} 行多了一个空格。`,
  };
}

export function notAnAisle(line: number, found: string, ofRows: boolean): Phrase {
  return {
    en: `Line ${line} holds ${found}, which is not the number of an aisle between ${ofRows ? "rows" : "columns"}.`,
    es: `La línea ${line} contiene ${found}, que no es el número de un pasillo entre ${ofRows ? "filas" : "columnas"}.`,
    ca: `La línia ${line} conté ${found}, que no és el número d'un passadís entre ${ofRows ? "files" : "columnes"}.`,
    zh: `第 ${line} 行的 ${found} 不是${ofRows ? "横向" : "纵向"}通道的编号。`,
  };
}

export function wrongCount(line: number, isShort: boolean, count: number, ofRows: boolean): Phrase {
  return {
    en: `Line ${line} holds too ${isShort ? "few" : "many"} aisles: the input asks for ${count} between ${ofRows ? "rows" : "columns"}.`,
    es: `En la línea ${line} ${isShort ? "faltan" : "sobran"} pasillos: la entrada pide ${count} entre ${ofRows ? "filas" : "columnas"}.`,
    ca: `A la línia ${line} ${isShort ? "falten" : "sobren"} passadissos: l'entrada en demana ${count} entre ${ofRows ? "files" : "columnes"}.`,
    zh: `第 ${line} 行的通道太${isShort ? "少" : "多"}：输入要求 ${count} 条${ofRows ? "横向" : "纵向"}通道。`,
  };
}

export function notAscending(line: number): Phrase {
  return {
    en: `Line ${line} is not in strictly ascending order.`,
    es: `La línea ${line} no está en orden estrictamente ascendente.`,
    ca: `La línia ${line} no està en ordre estrictament ascendent.`,
    zh: `第 ${line} 行不是严格递增的。`,
  };
}

export function notBest(line: number, pairs: number): Phrase {
  return {
    en: `The aisles on line ${line} separate ${plural("en", pairs, "# pair", "# pairs")}; others separate more.`,
    es: `Los pasillos de la línea ${line} separan ${plural("es", pairs, "# pareja", "# parejas")}; otros separan más.`,
    ca: `Els passadissos de la línia ${line} separen ${plural("ca", pairs, "# parella", "# parelles")}; d'altres en separen més.`,
    zh: `第 ${line} 行的通道隔开了 ${pairs} 对同学，还有能隔开更多的方案。`,
  };
}

export function outside(seat: Cell, rows: number, cols: number): Phrase {
  return {
    en: `Found the seat (${seat}) outside the room; expected rows 1 to ${rows} and columns 1 to ${cols}.`,
    es: `El asiento (${seat}) queda fuera del aula, que tiene las filas 1 a ${rows} y las columnas 1 a ${cols}.`,
    ca: `El seient (${seat}) queda fora de l'aula, que té les files 1 a ${rows} i les columnes 1 a ${cols}.`,
    zh: `座位 (${seat}) 在教室之外：行号应为 1 到 ${rows}，列号应为 1 到 ${cols}。`,
  };
}

export function apart(one: Cell, other: Cell): Phrase {
  return {
    en: `Found the seats (${one}) and (${other}); expected adjacent seats, in one row or one column.`,
    es: `Los asientos (${one}) y (${other}) deberían ser contiguos, en una fila o en una columna.`,
    ca: `Els seients (${one}) i (${other}) haurien de ser contigus, en una fila o en una columna.`,
    zh: `座位 (${one}) 和 (${other}) 应在同一行或同一列中相邻。`,
  };
}

export function tied(one: number, other: number, ofRows: boolean): Phrase {
  return {
    en: `Found that the aisles after ${ofRows ? "rows" : "columns"} ${one} and ${other} are equally good; a contest input has exactly one best plan.`,
    es: `Los pasillos tras las ${ofRows ? "filas" : "columnas"} ${one} y ${other} son igual de buenos; una entrada de concurso tiene un único plan óptimo.`,
    ca: `Els passadissos després de les ${ofRows ? "files" : "columnes"} ${one} i ${other} són igual de bons; una entrada de concurs té un únic pla òptim.`,
    zh: `编号为 ${one} 和 ${other} 的${ofRows ? "横向" : "纵向"}通道一样好，而比赛输入的最优方案是唯一的。`,
  };
}
