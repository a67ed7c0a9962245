/** What one run may take unless a teacher says otherwise, in the command and in a page. */
export { MEMORY_LIMIT_MB } from "../exports/request.ts";

/** `native` is for C and C++, and for a command. */
export const CPU_SECONDS = { native: 2, java: 4, javascript: 4, python: 6 };
