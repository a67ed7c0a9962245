import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "Pupils sit in a grid of `m` rows and `n` columns, with two friends at the top-left and bottom-right corners. A note travels from the top-left corner to the bottom-right one, each step going one seat down or one seat to the right. The reply travels back, each step going one seat up or one seat to the left.",
      "Every other pupil helps at most once, so the two routes may share no seat but those two corners. Each pupil has a kindness `v`. Find the largest total kindness of the seats on the two routes.",
    ],
    input:
      "The first line holds `m` and `n`. Then come `m` lines of `n` integers each: the kindness of each pupil, top row first.",
    output: "The largest total.",
    rules: ["The top-left and bottom-right values are 0."],
  },
  es: {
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
  ca: {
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
  zh: {
    title: "传纸条",
    task: [
      "同学们坐成 `m` 行 `n` 列，两位好朋友分别坐在左上角和右下角。一张纸条从左上角传到右下角，每一步只能向下或向右传一个座位；回信再从右下角传回左上角，每一步只能向上或向左传一个座位。",
      "其余每位同学最多帮忙一次，因此除了这两个角，两条路线不能经过同一个座位。每位同学都有一个热心值 `v`。求两条路线上各座位的热心值之和的最大值。",
    ],
    input: "第一行是 `m` 和 `n`。接下来 `m` 行，每行 `n` 个整数，自上而下给出每位同学的热心值。",
    output: "最大的总和。",
    rules: ["左上角和右下角的值均为 0。"],
  },
};
