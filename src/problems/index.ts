import type { Problem } from "../kit.ts";
import { ball } from "./ball/index.ts";
import { bishops } from "./bishops/index.ts";
import { drawing } from "./drawing/index.ts";
import { isbn } from "./isbn/index.ts";
import { knight } from "./knight/index.ts";
import { matches } from "./matches/index.ts";
import { message } from "./message/index.ts";
import { seat } from "./seat/index.ts";
import { twostack } from "./twostack/index.ts";
import { isValley, valleys } from "./valleys/index.ts";
import { word } from "./word/index.ts";

/** The built-in problems, in the order that clients see. Routes, OpenAPI and the contract tests all follow from this. */
export const builtIn = {
  bishops,
  knight,
  isValley,
  valleys,
  isbn,
  seat,
  ball,
  drawing,
  word,
  matches,
  message,
  twostack,
};

export type BuiltIn = (typeof builtIn)[keyof typeof builtIn];

export const problems: readonly Problem[] = Object.values(builtIn);
