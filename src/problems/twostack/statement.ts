import type { Translated, Wording } from "../../kit.ts";
import { bullets } from "../shared.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "The numbers from 1 to `n` arrive one at a time, in a given order. You have two stacks, both empty at first, and four operations:",
      bullets(
        "`a`: push the next number to arrive onto stack 1.",
        "`b`: pop the top of stack 1 to the output.",
        "`c`: push the next number to arrive onto stack 2.",
        "`d`: pop the top of stack 2 to the output.",
      ),
      "A sequence of operations sorts the numbers if it outputs 1, 2 and so on up to `n`, in that order. Of all the sequences that do, find the one that comes first in dictionary order.",
    ],
    input: "The first line holds `n`. The second holds each of the numbers from 1 to `n` once, in order of arrival.",
    output: "One line with the operations, separated by single spaces, or with `0` if no sequence sorts the numbers.",
    rules: [],
  },
  es: {
    title: "Ordenar con dos pilas",
    task: [
      "Los números del 1 al `n` llegan de uno en uno, en un orden dado. Tienes dos pilas, al principio vacías, y cuatro operaciones:",
      bullets(
        "`a`: apilar en la pila 1 el siguiente número que llega.",
        "`b`: sacar la cima de la pila 1 a la salida.",
        "`c`: apilar en la pila 2 el siguiente número que llega.",
        "`d`: sacar la cima de la pila 2 a la salida.",
      ),
      "Una secuencia de operaciones ordena los números si saca 1, 2, y así hasta `n`, en ese orden. De todas las secuencias que lo logran, halla la primera en orden lexicográfico.",
    ],
    input: "La primera línea contiene `n`. La segunda contiene una vez cada número del 1 al `n`, en orden de llegada.",
    output:
      "Una línea con las operaciones separadas por un espacio, o con `0` si ninguna secuencia ordena los números.",
    rules: [],
  },
  ca: {
    title: "Ordenar amb dues piles",
    task: [
      "Els nombres d'1 a `n` arriben d'un en un, en un ordre donat. Tens dues piles, al principi buides, i quatre operacions:",
      bullets(
        "`a`: empilar a la pila 1 el següent nombre que arriba.",
        "`b`: treure el cim de la pila 1 cap a la sortida.",
        "`c`: empilar a la pila 2 el següent nombre que arriba.",
        "`d`: treure el cim de la pila 2 cap a la sortida.",
      ),
      "Una seqüència d'operacions ordena els nombres si treu 1, 2, i així fins a `n`, en aquest ordre. De totes les seqüències que ho aconsegueixen, troba la primera en ordre lexicogràfic.",
    ],
    input: "La primera línia conté `n`. La segona conté una vegada cada nombre d'1 a `n`, en ordre d'arribada.",
    output: "Una línia amb les operacions separades per un espai, o amb `0` si cap seqüència no ordena els nombres.",
    rules: [],
  },
  zh: {
    title: "双栈排序",
    task: [
      "1 到 `n` 这些数按给定的顺序逐个到来。你有两个起初为空的栈，以及四种操作：",
      bullets(
        "`a`：把下一个到来的数压入栈 1。",
        "`b`：弹出栈 1 的栈顶并输出。",
        "`c`：把下一个到来的数压入栈 2。",
        "`d`：弹出栈 2 的栈顶并输出。",
      ),
      "如果一个操作序列恰好依次输出 1、2，直到 `n`，就称它完成了排序。请在所有能完成排序的操作序列中，找出字典序最小的一个。",
    ],
    input: "第一行是 `n`。第二行按到来的顺序给出 1 到 `n` 的每个数，各出现一次。",
    output: "一行，输出各个操作，用一个空格隔开；如果无法完成排序，输出 `0`。",
    rules: [],
  },
};
