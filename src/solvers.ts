/** The named solvers that the package exports. `solve` is typed for every problem, so a new one needs none. */
import type { Problem } from "./kit.ts";
import type { InputOf, OutputOf } from "./problem/problem.ts";
import { type Solver, solveJson } from "./problem/solver.ts";
import { builtIn } from "./problems/index.ts";

export interface ValleyOptions {
  neighbours?: 8 | 4 | "8" | "4";
  borders?: "include" | "exclude";
}

function solverOf<Input, Output>(problem: Problem<Input, Output>): (input: Input, options?: object) => Output {
  return (input, options) => solveJson(problem, input, options) as Output;
}

export type BishopsInput = InputOf<typeof builtIn.bishops>;
export type BishopsOutput = OutputOf<typeof builtIn.bishops>;
export const solveBishops: Solver<BishopsInput, BishopsOutput> = solverOf(builtIn.bishops);

export type KnightInput = InputOf<typeof builtIn.knight>;
export type KnightOutput = OutputOf<typeof builtIn.knight>;
export const solveKnight: Solver<KnightInput, KnightOutput> = solverOf(builtIn.knight);

export type IsValleyInput = InputOf<typeof builtIn.isValley>;
export type IsValleyOutput = OutputOf<typeof builtIn.isValley>;
export const solveIsValley: Solver<IsValleyInput, IsValleyOutput, ValleyOptions> = solverOf(builtIn.isValley);

export type ValleysInput = InputOf<typeof builtIn.valleys>;
export type ValleysOutput = OutputOf<typeof builtIn.valleys>;
export const solveValleys: Solver<ValleysInput, ValleysOutput, ValleyOptions> = solverOf(builtIn.valleys);

export type IsbnInput = InputOf<typeof builtIn.isbn>;
export type IsbnOutput = OutputOf<typeof builtIn.isbn>;
export const solveIsbn: Solver<IsbnInput, IsbnOutput> = solverOf(builtIn.isbn);

export type SeatInput = InputOf<typeof builtIn.seat>;
export type SeatOutput = OutputOf<typeof builtIn.seat>;
export const solveSeat: Solver<SeatInput, SeatOutput> = solverOf(builtIn.seat);

export type BallInput = InputOf<typeof builtIn.ball>;
export type BallOutput = OutputOf<typeof builtIn.ball>;
export const solveBall: Solver<BallInput, BallOutput> = solverOf(builtIn.ball);

export type DrawingInput = InputOf<typeof builtIn.drawing>;
export type DrawingOutput = OutputOf<typeof builtIn.drawing>;
export const solveDrawing: Solver<DrawingInput, DrawingOutput> = solverOf(builtIn.drawing);

export type WordInput = InputOf<typeof builtIn.word>;
export type WordOutput = OutputOf<typeof builtIn.word>;
export const solveWord: Solver<WordInput, WordOutput> = solverOf(builtIn.word);

export type MatchesInput = InputOf<typeof builtIn.matches>;
export type MatchesOutput = OutputOf<typeof builtIn.matches>;
export const solveMatches: Solver<MatchesInput, MatchesOutput> = solverOf(builtIn.matches);

export type MessageInput = InputOf<typeof builtIn.message>;
export type MessageOutput = OutputOf<typeof builtIn.message>;
export const solveMessage: Solver<MessageInput, MessageOutput> = solverOf(builtIn.message);

export type TwostackInput = InputOf<typeof builtIn.twostack>;
export type TwostackOutput = OutputOf<typeof builtIn.twostack>;
export const solveTwostack: Solver<TwostackInput, TwostackOutput> = solverOf(builtIn.twostack);
