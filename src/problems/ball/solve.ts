export interface Input {
  players: number;
  passes: number;
}

/**
 * A sequence with k passes to the left moves the ball by `passes − 2k` places, so the answer is the sum of
 * C(passes, k) over the k for which that is a whole number of laps. O(passes) big-integer steps.
 */
export function countReturns(players: number, passes: number): bigint {
  let ways = 0n;
  let binomial = 1n;
  for (let left = 0; 2 * left <= passes; left++) {
    // Each sequence has a mirror image with `passes − left` passes to the left.
    if ((passes - 2 * left) % players === 0) ways += 2 * left === passes ? binomial : 2n * binomial;
    binomial = (binomial * BigInt(passes - left)) / BigInt(left + 1);
  }
  return ways;
}
