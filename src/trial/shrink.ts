export interface Shrinker<Failure extends { input: string }> {
  /** Smaller inputs, boldest first. */
  candidatesOf(input: string): Promise<string[]> | string[];
  /** Runs the program, and gives nothing if it passes. */
  failureOn(input: string, parent: Failure): Promise<Failure | undefined> | Failure | undefined;
  maxRuns: number;
  seconds: number;
  onRun?(smallest: Failure, runs: number): void;
}

export interface Shrunk<Failure> {
  smallest: Failure;
  runs: number;
  /** False if the runs or the time ran out before the candidates did. */
  isComplete: boolean;
}

/**
 * Takes the boldest candidate that still fails, until none does. It starts from the first failure, and again from any
 * other that is shorter than where it got to. No input is run twice.
 */
export async function shrink<Failure extends { input: string }>(
  failures: Failure[],
  { candidatesOf, failureOn, maxRuns, seconds, onRun }: Shrinker<Failure>,
): Promise<Shrunk<Failure>> {
  const deadline = performance.now() + seconds * 1000;
  const tried = new Set<string>();
  let [smallest] = failures;
  let isComplete = true;

  async function step(): Promise<Failure | undefined> {
    for (const input of await candidatesOf(smallest.input)) {
      if (tried.has(input)) continue;
      isComplete = tried.size < maxRuns && performance.now() < deadline;
      if (!isComplete) break;
      tried.add(input);
      onRun?.(smallest, tried.size);
      const failure = await failureOn(input, smallest);
      if (failure) return failure;
    }
    return failures.find(({ input }) => input.length < smallest.input.length);
  }

  for (let smaller = await step(); smaller; smaller = await step()) smallest = smaller;
  return { smallest, runs: tried.size, isComplete };
}
