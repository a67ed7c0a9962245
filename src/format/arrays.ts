/** `make` is called with 0, 1, 2 and so on. */
export function listOf<T>(length: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  return list;
}

/** `make` is called in row-major order, with positions from 0. */
export function gridOf<T>(rows: number, cols: number, make: (row: number, col: number) => T): T[][] {
  return listOf(rows, (row) => listOf(cols, (col) => make(row, col)));
}
