/**
 * Turns a student's file into a program that calls one function of it. The program reads the arguments from `call.in`,
 * and writes an `Outcome` to `call.out`, so whatever else it prints does no harm. Errors keep the student's line numbers.
 */
import pythonDriver from "../../exports/python/call.py";
import { type Literal, type Signature, writeLiteral } from "../../text/literal.ts";
import type { CallLanguage } from "../program.ts";

export interface FunctionFile {
  language: CallLanguage;
  /** As errors should name it. */
  fileName: string;
  text: string;
}

export type Outcome =
  /** In the language's own notation, with the start of what the call printed. */
  | { returned: string; printed: string }
  /** The function is missing, and these are there. */
  | { functions: string[] }
  /** Its own, which don't fit. */
  | { parameters: string[] }
  | { syntaxError: string }
  | { readsInput: true }
  | { exits: true };

/** The name of the two files. */
export const CALL_ID = "call";

/**
 * It follows the student's last line, since only there can it see a function that is not exported. It is text, because
 * a bundler would rewrite a function's source. `__names` gives each top-level name that the file seems to define.
 */
const JAVASCRIPT_DRIVER = String.raw`;(async (__name, __names) => {
  const { Array, ArrayBuffer, BigInt, JSON, Map, Object, Set, console, process } = globalThis;
  const fs = typeof require === "function" ? require("fs") : await import("fs");
  const end = (outcome) => { fs.writeFileSync("call.out", JSON.stringify(outcome)); process.exit(0); };
  const literalOf = (value, depth = 0) => {
    if (depth > 50) throw new RangeError("The returned value holds itself, or is nested too deep");
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null) return /function|symbol/.test(typeof value) ? "<" + typeof value + ">" : "" + value;
    const items = (all, write = literalOf) => Array.from(all, (item) => write(item, depth + 1)).join(", ");
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return "[" + items(value) + "]";
    if (value instanceof Set) return value.size > 0 ? "{" + items(value) + "}" : "set()";
    if (!(value instanceof Map) && (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype) return "<" + (value.constructor?.name || "object") + ">";
    const entry = (pair, inner) => pair.map((part) => literalOf(part, inner)).join(": ");
    return "{" + items(value instanceof Map ? value : Object.entries(value), entry) + "}";
  };
  const exported = typeof module === "object" ? module?.exports : undefined;
  const found = Object.fromEntries(Object.entries(__names).map(([name, get]) => [name, get() ?? exported?.[name] ?? (exported?.name === name && exported)]));
  const target = found[__name];
  if (typeof target !== "function") return end({ functions: Object.keys(found).filter((name) => typeof found[name] === "function") });
  const given = JSON.parse(fs.readFileSync("call.in", "utf8"), (_, value) => value?.bigint ? BigInt(value.bigint) : value?.entries?.map ? Object.fromEntries(value.entries) : (value?.tuple ?? value));
  const code = "" + target;
  const list = /^(?:async\s+)?(?:([\w$]+)\s*=>|[^(]*\(([^()]*)\))/.exec(code)?.slice(1).join("") ?? "...";
  if (target.length > given.length || (target.length < given.length && !/=|\.\.\./.test(list) && !/\barguments\b/.test(code))) return end({ parameters: list.match(/[^\s,]+/g) ?? [] });
  let printed = "";
  const record = (text) => { if (printed.length < 1000) printed = (printed + text).slice(0, 1000); };
  const { log } = console;
  const write = process.stdout.write.bind(process.stdout);
  let isLogging = false;
  process.stdout.write = (text, ...rest) => { if (!isLogging) record(text); return write(text, ...rest); };
  console.log = (...values) => {
    if (printed.length < 1000) record(values.map((value) => { try { return typeof value === "string" ? value : literalOf(value); } catch { return "…"; } }).join(" ") + "\n");
    isLogging = true;
    log(...values);
    isLogging = false;
  };
  end({ returned: literalOf(await target(...given)), printed });
})`.replace(/\n */g, " ");

const JAVASCRIPT_NAME = /\b(?:(?:function\*?|const|let|var)\s+|exports\.)([\p{L}_$][\p{L}\d_$]*)/gu;
/** They match the pattern in a comment or a string, or as `exports.default`, but are no variable's name. */
const RESERVED =
  /^(await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|export|extends|finally|for|function|if|implements|import|in|instanceof|interface|let|new|package|private|protected|public|return|static|super|switch|throw|try|typeof|var|void|while|with|yield)$/;

export function drivenSource({ language, fileName, text }: FunctionFile, name: string): string {
  if (language === "python") return `${pythonDriver}\n\ncall(${[text, fileName, name].map(writeLiteral).join(", ")})\n`;
  const names = new Set([name, ...Array.from(text.matchAll(JAVASCRIPT_NAME), ([, found]) => found)]);
  const getters = [...names]
    .filter((each) => !RESERVED.test(each))
    .map((each) => `["${each}"]: () => typeof ${each} === "function" ? ${each} : undefined`);
  return `${text}\n${JAVASCRIPT_DRIVER}("${name}", { ${getters.join(", ")} });\n`;
}

/** JSON, with tags for what it lacks. A real keeps its point, so that Python gets a float. */
function toTagged(value: Literal, isBig: boolean): string {
  if (typeof value === "number" || typeof value === "bigint") return isBig ? `{"bigint":"${value}"}` : `${value}`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => toTagged(item, isBig))}]`;
  if ("items" in value) return `{"tuple":${toTagged(value.items, isBig)}}`;
  return "entries" in value ? `{"entries":${toTagged(value.entries, isBig)}}` : writeLiteral(value);
}

/** What `call.in` holds. */
export function argumentsFile(given: Literal[], { parameters, bigints }: Signature, language: CallLanguage): string {
  const isBig = (index: number): boolean => language === "javascript" && bigints.includes(parameters[index]);
  return `[${given.map((value, index) => toTagged(value, isBig(index)))}]`;
}
