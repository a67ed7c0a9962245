import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "`n` players stand in a ring, and the first of them holds a ball. In each pass, whoever holds the ball hands it to the neighbour on the left or to the one on the right.",
      "In how many ways can the ball be back with the first player after exactly `m` passes? Two ways differ if their sequences of holders differ. The first player may also get the ball along the way.",
    ],
    input: "One line with the integers `n` and `m`.",
    output: "The number of ways.",
  },
  es: {
    title: "Pasar la pelota",
    task: [
      "`n` jugadores forman un corro, y el primero tiene una pelota. En cada pase, quien tiene la pelota se la da al vecino de la izquierda o al de la derecha.",
      "¿De cuántas maneras puede volver la pelota al primer jugador tras exactamente `m` pases? Dos maneras son distintas si lo son sus secuencias de jugadores con la pelota. El primer jugador también puede recibirla por el camino.",
    ],
    input: "Una línea con los enteros `n` y `m`.",
    output: "El número de maneras.",
  },
  ca: {
    title: "Passar la pilota",
    task: [
      "`n` jugadors fan una rotllana, i el primer té una pilota. A cada passada, qui té la pilota la dona al veí de l'esquerra o al de la dreta.",
      "De quantes maneres pot tornar a tenir la pilota el primer jugador després d'exactament `m` passades? Dues maneres són diferents si ho són les seqüències de jugadors que tenen la pilota. El primer jugador també la pot rebre pel camí.",
    ],
    input: "Una línia amb els enters `n` i `m`.",
    output: "El nombre de maneres.",
  },
  zh: {
    title: "传球游戏",
    task: [
      "`n` 名同学围成一圈，球在第一名同学手中。每次传球时，持球者把球传给左边或右边相邻的同学。",
      "恰好传 `m` 次后，球回到第一名同学手中的传法有多少种？只要依次持球的同学序列不同，就算不同的传法。中途球也可以经过第一名同学。",
    ],
    input: "一行两个整数 `n` 和 `m`。",
    output: "传法的数目。",
  },
};
