/** The package's face. */
export { createApp } from "./app.ts";
export type { AccessLevel, AppSettings, RateLimit } from "./http/settings.ts";
export type { CheckResult, Grade, Hint } from "./judge/grade.ts";
export * from "./kit.ts";
export { check, grade, type ProblemId, problemIds, solve, solveText, tests } from "./library.ts";
export type { InputOf, OutputOf } from "./problem/problem.ts";
export { type SavedInputs, withSavedInputs } from "./problem/saved-inputs.ts";
export type { Solver } from "./problem/solver.ts";
export type { Suite } from "./problem/suite.ts";
export { problems as builtInProblems } from "./problems/index.ts";
export * from "./solvers.ts";
export { type Fault, type FaultCode, InputError } from "./text/faults.ts";
