/** The package's face. */

import { solverOf } from "./problem/solver.ts";
import { problems } from "./problems/index.ts";
import { quote } from "./text/faults.ts";

export { createApp } from "./app.ts";
export type { AppSettings, RateLimit } from "./http/settings.ts";
export type { Solver } from "./problem/solver.ts";
export * from "./problems/solvers.ts";
export { type Fault, type FaultCode, InputError } from "./text/faults.ts";
export type { Cell } from "./text/types.ts";

export const problemIds: readonly string[] = problems.map(({ id }) => id);

/** Like the typed solvers, for a problem that is only known at run time. */
export function solve(id: string, input: unknown, options?: object): unknown {
  const problem = problems.find((candidate) => candidate.id === id);
  if (!problem) throw new RangeError(`There is no problem ${quote(id)}.`);
  return solverOf<unknown, unknown, object>(problem)(input, options);
}
