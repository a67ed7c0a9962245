/** Turns a program for Node, CommonJS or a module, into one function. Every line keeps its number. */
import { type ImportDeclaration, type Options, type Program, parse } from "acorn";

export const FILE_NAME = "program.js";

/** The browser's own parser would not say where a fault is. Like Node, this tries a script first. */
function parseEither(source: string): Program {
  const options: Options = { ecmaVersion: "latest", allowHashBang: true };
  try {
    return parse(source, { ...options, sourceType: "commonjs" });
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (asModule) {
      const [first, second] = [asScript, asModule] as { pos: number }[];
      throw first.pos >= second.pos ? first : second;
    }
  }
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const declarations = specifiers.map((specifier) => {
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const name = imported?.type === "Identifier" ? imported.name : imported?.value;
    const member = name === undefined || name === "default" ? "" : `[${JSON.stringify(name)}]`;
    return `const ${specifier.local.name} = __import(${source.raw})${member};`;
  });
  return declarations.join("") || `__import(${source.raw});`;
}

/** Node's own layout: the place, the line, a caret and the cause. */
export function describeSyntaxError(source: string, error: unknown): string {
  const { message, loc } = error as { message: string; loc: { line: number; column: number } };
  const quoted = `${source.split("\n")[loc.line - 1] ?? ""}\n${" ".repeat(loc.column)}^`;
  return `${FILE_NAME}:${loc.line}\n${quoted}\n\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
}

/** The text of a function of `__import`, for `eval`. It throws for `describeSyntaxError`. */
export function toFunction(source: string): string {
  const { body, sourceType } = parseEither(source);
  let text = source.replace(/^#!/, "//");
  const blank = (start: number, end: number): void => {
    text = text.slice(0, start) + text.slice(start, end).replace(/./g, " ") + text.slice(end);
  };
  let imports = "";
  for (const node of body) {
    if (node.type === "ImportDeclaration") imports += asRequire(node);
    if (!/^(Import|Export)/.test(node.type)) continue;
    blank(node.start, "declaration" in node && node.declaration ? node.declaration.start : node.end);
  }
  const opening = sourceType === "module" ? `async function (__import) {"use strict";${imports}` : "function () {";
  return `(${opening}${text}\n})\n//# sourceURL=${FILE_NAME}`;
}
