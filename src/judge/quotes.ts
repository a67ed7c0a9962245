/** In characters. A line that is cut at its start keeps just this many before its fault, which is how a page finds it. */
export const SHOWN_BEFORE = 30;
/** In bytes. */
export const SHOWN_AFTER = 50;
