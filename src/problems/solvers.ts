/** The named solvers that the package exports. `solve` is typed for every problem, so a new one needs none. */
import type { Problem } from "../kit.ts";
import type { InputOf, OutputOf } from "../problem/problem.ts";
import { type Solver, solveJson } from "../problem/solver.ts";
import * as all from "./all.ts";

export interface ValleyOptions {
  neighbours?: 8 | 4 | "8" | "4";
  borders?: "include" | "exclude";
}

function solverOf<Input, Output>(problem: Problem<Input, Output>): (input: Input, options?: object) => Output {
  return (input, options) => solveJson(problem, input, options) as Output;
}

export type BishopsInput = InputOf<typeof all.bishops>;
export type BishopsOutput = OutputOf<typeof all.bishops>;
export const solveBishops: Solver<BishopsInput, BishopsOutput> = solverOf(all.bishops);

export type KnightInput = InputOf<typeof all.knight>;
export type KnightOutput = OutputOf<typeof all.knight>;
export const solveKnight: Solver<KnightInput, KnightOutput> = solverOf(all.knight);

export type IsValleyInput = InputOf<typeof all.isValley>;
export type IsValleyOutput = OutputOf<typeof all.isValley>;
export const solveIsValley: Solver<IsValleyInput, IsValleyOutput, ValleyOptions> = solverOf(all.isValley);

export type ValleysInput = InputOf<typeof all.valleys>;
export type ValleysOutput = OutputOf<typeof all.valleys>;
export const solveValleys: Solver<ValleysInput, ValleysOutput, ValleyOptions> = solverOf(all.valleys);

export type IsbnInput = InputOf<typeof all.isbn>;
export type IsbnOutput = OutputOf<typeof all.isbn>;
export const solveIsbn: Solver<IsbnInput, IsbnOutput> = solverOf(all.isbn);

export type SeatInput = InputOf<typeof all.seat>;
export type SeatOutput = OutputOf<typeof all.seat>;
export const solveSeat: Solver<SeatInput, SeatOutput> = solverOf(all.seat);

export type BallInput = InputOf<typeof all.ball>;
export type BallOutput = OutputOf<typeof all.ball>;
export const solveBall: Solver<BallInput, BallOutput> = solverOf(all.ball);

export type DrawingInput = InputOf<typeof all.drawing>;
export type DrawingOutput = OutputOf<typeof all.drawing>;
export const solveDrawing: Solver<DrawingInput, DrawingOutput> = solverOf(all.drawing);

export type WordInput = InputOf<typeof all.word>;
export type WordOutput = OutputOf<typeof all.word>;
export const solveWord: Solver<WordInput, WordOutput> = solverOf(all.word);

export type MatchesInput = InputOf<typeof all.matches>;
export type MatchesOutput = OutputOf<typeof all.matches>;
export const solveMatches: Solver<MatchesInput, MatchesOutput> = solverOf(all.matches);

export type MessageInput = InputOf<typeof all.message>;
export type MessageOutput = OutputOf<typeof all.message>;
export const solveMessage: Solver<MessageInput, MessageOutput> = solverOf(all.message);

export type TwostackInput = InputOf<typeof all.twostack>;
export type TwostackOutput = OutputOf<typeof all.twostack>;
export const solveTwostack: Solver<TwostackInput, TwostackOutput> = solverOf(all.twostack);
