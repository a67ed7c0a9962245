/** A line here makes a problem built in. */
export { ball } from "./ball/index.ts";
export { bishops } from "./bishops/index.ts";
export { drawing } from "./drawing/index.ts";
export { isbn } from "./isbn/index.ts";
export { knight } from "./knight/index.ts";
export { matches } from "./matches/index.ts";
export { message } from "./message/index.ts";
export { seat } from "./seat/index.ts";
export { twostack } from "./twostack/index.ts";
export { isValley, valleys } from "./valleys/index.ts";
export { word } from "./word/index.ts";
