/** What a glance at a student's source tells, before it is run. */
import { distance } from "fastest-levenshtein";
import type { CallLanguage } from "../program.ts";
import type { FunctionFile } from "./drivers.ts";

/** A bound on the time that the patterns can take. */
const MAX_CODE_LENGTH = 200_000;
const LONG_LINE = /^(.{500}).+/gm;

/** The first group of each is a string, which is kept. */
export const COMMENTS = {
  python: /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g,
  javascript: /("(?:\\.|[^"\\\n])*"|'\\?.')|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g,
};
const READS_INPUT =
  /\b(\w*input|prompt|f?scanf(_s)?|f?get(c|char|s|line)|f?read(ln|Sync|File)?|(f|fre)?open) ?\(|\b(stdin|cin|ifstream|readline|readFileSync|System\.in)\b|= ?input$/m;
const OWN_INPUT_FUNCTION = /\b(?:def|function) +(\w+input)\b/g;
/** An unindented call, or an unindented block that is no definition. */
export const STATEMENT = /^((if|for|while|try|with|print)\b|[\w.]+ ?\(|(?!def |class )\S.*\b(main|print|input)\()/m;
const DEFINITION: Record<CallLanguage, RegExp> = {
  python: /^[ \t]*def +([\p{L}\d_]+)|^([\p{L}\d_]+) *= *lambda\b/gmu,
  javascript:
    /\bfunction\s+([\p{L}\d_$]+)|([\p{L}\d_$]{1,80}) *= *(?:async +)?(?:function\b|(?:\([^()]*\)|[\w$]+) *=>)/gu,
};

export function withoutComments(text: string, comments: RegExp): string {
  return text.slice(0, MAX_CODE_LENGTH).replace(LONG_LINE, "$1").replace(comments, "$1");
}

/** In any language. Like the next, it takes code without comments. */
export function readsInput(code: string): boolean {
  // The file's own valid_input() reads nothing, unless its body shows that it does.
  const own = new Set(Array.from(code.matchAll(OWN_INPUT_FUNCTION), ([, name]) => name));
  return READS_INPUT.test(code.replace(/\b\w+input\b/g, (name) => (own.has(name) ? "" : name)));
}

export function functionsIn(code: string, language: CallLanguage): string[] {
  return Array.from(code.matchAll(DEFINITION[language]), ([, declared, assigned]) => declared ?? assigned);
}

/** The one of `names` that is `wanted`, or else that may be a misspelling of it. */
export function likeliestName(names: string[], wanted: string): string | undefined {
  const plain = (name: string): string => name.toLowerCase().replaceAll("_", "");
  const gap = (name: string): number => (name === wanted ? -1 : distance(plain(name), plain(wanted)));
  return names.filter((name) => gap(name) <= wanted.length / 4).sort((one, other) => gap(one) - gap(other))[0];
}

/**
 * For a problem that takes a program or a function. A file that reads no input is no program, so it is called if it has
 * the function, or if it has others and nothing else: the report then says which is missing.
 */
export function onlyDefines({ language, text }: Omit<FunctionFile, "fileName">, name: string): boolean {
  const code = withoutComments(text, COMMENTS[language]);
  const names = functionsIn(code, language);
  return !readsInput(code) && (!!likeliestName(names, name) || (names.length > 0 && !STATEMENT.test(code)));
}
