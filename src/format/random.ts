/**
 * The seeded generator behind every test suite: Doty-Humphrey's sfc32, in integer arithmetic so that every engine agrees.
 * Released suites depend on each number that each method draws. Add methods, but never change one.
 */
export class Random {
  private readonly state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  constructor(seed: string) {
    for (let index = 0; index < seed.length; index++) {
      this.state[0] ^= seed.charCodeAt(index);
      this.next();
      this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  private next(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  /** An integer from `min` to `max`, both allowed. */
  int(min: number, max: number): number {
    if (max - min >= 2 ** 32) {
      const wide = (BigInt(this.next()) << 32n) | BigInt(this.next());
      return Number(BigInt(min) + (wide % (BigInt(max) - BigInt(min) + 1n)));
    }
    return min + Math.floor((this.next() * (max - min + 1)) / 2 ** 32);
  }

  /** True this many times in a hundred. */
  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(0, items.length - 1)];
  }

  /** A copy in a uniformly random order. */
  shuffled<T>(items: readonly T[]): T[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      const item = copy[last];
      copy[last] = copy[other];
      copy[other] = item;
    }
    return copy;
  }
}
