/** The solvers that the package exports, with their types. */
import type * as z from "zod";
import { type Solver, solverOf } from "../problem/solver.ts";
import { ball } from "./ball/index.ts";
import type * as ballSchema from "./ball/schema.ts";
import { bishops } from "./bishops/index.ts";
import type * as bishopsSchema from "./bishops/schema.ts";
import { drawing } from "./drawing/index.ts";
import type * as drawingSchema from "./drawing/schema.ts";
import { isbn } from "./isbn/index.ts";
import type * as isbnSchema from "./isbn/schema.ts";
import { knight } from "./knight/index.ts";
import type * as knightSchema from "./knight/schema.ts";
import { matches } from "./matches/index.ts";
import type * as matchesSchema from "./matches/schema.ts";
import { message } from "./message/index.ts";
import type * as messageSchema from "./message/schema.ts";
import { seat } from "./seat/index.ts";
import type * as seatSchema from "./seat/schema.ts";
import type { Classroom } from "./seat/solve.ts";
import { twostack } from "./twostack/index.ts";
import type * as twostackSchema from "./twostack/schema.ts";
import { isValley, valleys } from "./valleys/index.ts";
import type * as valleysSchema from "./valleys/schema.ts";
import { word } from "./word/index.ts";
import type * as wordSchema from "./word/schema.ts";

export interface ValleyOptions {
  neighbours?: 8 | 4 | "8" | "4";
  borders?: "include" | "exclude";
}

export type BishopsInput = bishopsSchema.Input;
export type BishopsOutput = z.infer<typeof bishopsSchema.outputSchema>;
export const solveBishops: Solver<BishopsInput, BishopsOutput> = solverOf(bishops);

export type KnightInput = knightSchema.Input;
export type KnightOutput = z.infer<typeof knightSchema.outputSchema>;
export const solveKnight: Solver<KnightInput, KnightOutput> = solverOf(knight);

export type IsValleyInput = valleysSchema.IsValleyInput;
export type IsValleyOutput = z.infer<typeof valleysSchema.isValleyOutputSchema>;
export const solveIsValley: Solver<IsValleyInput, IsValleyOutput, ValleyOptions> = solverOf(isValley);

export type ValleysInput = valleysSchema.ValleysInput;
export type ValleysOutput = z.infer<typeof valleysSchema.valleysOutputSchema>;
export const solveValleys: Solver<ValleysInput, ValleysOutput, ValleyOptions> = solverOf(valleys);

export type IsbnInput = isbnSchema.Input;
export type IsbnOutput = z.infer<typeof isbnSchema.outputSchema>;
export const solveIsbn: Solver<IsbnInput, IsbnOutput> = solverOf(isbn);

export type SeatInput = Classroom;
export type SeatOutput = z.infer<typeof seatSchema.outputSchema>;
export const solveSeat: Solver<SeatInput, SeatOutput> = solverOf(seat);

export type BallInput = ballSchema.Input;
export type BallOutput = z.infer<typeof ballSchema.outputSchema>;
export const solveBall: Solver<BallInput, BallOutput> = solverOf(ball);

export type DrawingInput = drawingSchema.Input;
export type DrawingOutput = z.infer<typeof drawingSchema.outputSchema>;
export const solveDrawing: Solver<DrawingInput, DrawingOutput> = solverOf(drawing);

export type WordInput = wordSchema.Input;
export type WordOutput = z.infer<typeof wordSchema.outputSchema>;
export const solveWord: Solver<WordInput, WordOutput> = solverOf(word);

export type MatchesInput = matchesSchema.Input;
export type MatchesOutput = z.infer<typeof matchesSchema.outputSchema>;
export const solveMatches: Solver<MatchesInput, MatchesOutput> = solverOf(matches);

export type MessageInput = messageSchema.Input;
export type MessageOutput = z.infer<typeof messageSchema.outputSchema>;
export const solveMessage: Solver<MessageInput, MessageOutput> = solverOf(message);

export type TwostackInput = twostackSchema.Input;
export type TwostackOutput = z.infer<typeof twostackSchema.outputSchema>;
export const solveTwostack: Solver<TwostackInput, TwostackOutput> = solverOf(twostack);
