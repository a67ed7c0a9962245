/**
 * Rewrites a module so that a `Probe` sees its branches, and can switch on any one of its mutants: copies with one edit.
 * All the mutants are in the one module, so that none needs compiling. These are known as mutant schemata.
 */
import { type AnyNode, type Position, parse } from "acorn";
import { FAILED, HELD, PROBE, type Replacement } from "./probe.ts";

/** Something for a test to do: to take a site one way, or to get a wrong answer from a mutant. */
export type Goal = { site: number; place: string; description: string } & (
  | { outcome: number }
  | { replacement: Replacement }
);

export interface Instrumented {
  code: string;
  sites: number;
  goals: Goal[];
  /** Those outside functions too. */
  constants: (number | bigint | string)[];
}

/** The slips that people make. */
const OTHER_OPERATORS: Record<string, string[]> = {
  "<": ["<=", "!=="],
  "<=": ["<", "==="],
  ">": [">=", "!=="],
  ">=": [">", "==="],
  "===": ["<=", ">="],
  "==": ["<=", ">="],
  "!==": ["<", ">"],
  "!=": ["<", ">"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "%": ["-"],
};
const OTHER_MATH: Record<string, string[]> = {
  min: ["max"],
  max: ["min"],
  floor: ["trunc", "round"],
  ceil: ["floor", "round"],
  round: ["floor", "ceil"],
  trunc: ["floor", "round"],
};
const MAX_QUOTED = 60;

function childrenOf(node: AnyNode): AnyNode[] {
  const children = Object.values(node)
    .flat()
    .filter((part) => typeof part?.type === "string");
  return (children as AnyNode[]).sort((one, other) => one.start - other.start);
}

function isFunction({ type }: AnyNode): boolean {
  return /^(Arrow)?Function(Expression|Declaration)$/.test(type);
}

function isAndOr(node: AnyNode): boolean {
  if (node.type === "ParenthesizedExpression") return isAndOr(node.expression);
  return node.type === "LogicalExpression" && node.operator !== "??";
}

/** Each side of `&&` and `||` is a condition by itself. */
function isCondition(node: AnyNode, parent: AnyNode): boolean {
  const isTest = "test" in parent && parent.test === node && parent.type !== "SwitchCase";
  return !isAndOr(node) && (isTest || (parent.type === "LogicalExpression" && isAndOr(parent)));
}

/** `placeOf` gives the author's file and line for a place in `code`, or nothing where the code is a library's. */
export function instrument(code: string, placeOf: (position: Position) => string | undefined): Instrumented {
  const goals: Goal[] = [];
  const constants = new Set<number | bigint | string>();
  let sites = 0;

  function quoted({ start, end }: AnyNode): string {
    const text = code.slice(start, end).replace(/\s+/g, " ");
    return `\`${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}\``;
  }

  /** Gives the new site's number. */
  function addSite(place: string, mutants: [Replacement, string][], branches: [number, string][] = []): number {
    const site = sites++;
    for (const [outcome, description] of branches) goals.push({ site, place, description, outcome });
    for (const [replacement, edit] of mutants)
      goals.push({ site, place, description: `tells solve from a copy with ${edit}`, replacement });
    return site;
  }

  function withMutants(node: AnyNode, parent: AnyNode, place: string): string {
    const instead = (others: Replacement[], given: unknown, context: AnyNode): [Replacement, string][] =>
      others.map((other) => [other, `${other} in place of ${given} in ${quoted(context)}`]);
    if (node.type === "BinaryExpression" && node.operator in OTHER_OPERATORS) {
      const site = addSite(place, instead(OTHER_OPERATORS[node.operator], node.operator, node));
      const [left, right] = [node.left, node.right].map((side) => rewrite(side, node, true));
      return `${PROBE}.operate(${site}, "${node.operator}", ${left}, ${right})`;
    }
    const isKey = "key" in parent && parent.key === node;
    if (node.type === "Literal" && !isKey && (typeof node.value === "number" || typeof node.value === "bigint")) {
      const { value } = node;
      const others = typeof value === "bigint" ? [value - 1n, value + 1n] : [value - 1, value + 1];
      return `${PROBE}.constant(${addSite(place, instead(others, value, parent))}, ${node.raw})`;
    }
    const [, name = ""] =
      (node.type === "MemberExpression" && /^Math\.(\w+)$/.exec(code.slice(node.start, node.end))) || [];
    if (Object.hasOwn(OTHER_MATH, name))
      return `Math[${PROBE}.constant(${addSite(place, instead(OTHER_MATH[name], name, parent))}, "${name}")]`;
    return withChildren(node, true);
  }

  function withChildren(node: AnyNode, isInFunction: boolean): string {
    let [text, end] = ["", node.start];
    for (const child of childrenOf(node)) {
      const rewritten = rewrite(child, node, isInFunction || isFunction(node));
      // A shorthand property's key and value overlap, but only the value ever changes.
      if (rewritten === code.slice(child.start, child.end)) continue;
      text += code.slice(end, child.start) + rewritten;
      end = child.end;
    }
    return text + code.slice(end, node.end);
  }

  function rewrite(node: AnyNode, parent: AnyNode, isInFunction: boolean): string {
    const place = placeOf(node.loc?.start as Position);
    const value = node.type === "Literal" ? node.value : undefined;
    if (place && (typeof value === "number" || typeof value === "bigint" || typeof value === "string"))
      constants.add(value);
    if (!isInFunction) return withChildren(node, false);

    const text = place ? withMutants(node, parent, place) : withChildren(node, true);
    if ("body" in parent && parent.body === node && (isFunction(parent) || /^(For|While|DoWhile)/.test(parent.type))) {
      if (parent.type === "ArrowFunctionExpression" && parent.expression) return `(${PROBE}.step(), ${text})`;
      return node.type === "BlockStatement" ? `{${PROBE}.step();${text.slice(1)}` : `{${PROBE}.step();${text}}`;
    }
    if (!place) return text;
    if (parent.type === "SwitchCase" && parent.consequent[0] === node) {
      const label = parent.test ? `the case ${quoted(parent.test)}` : "the default case";
      return `${PROBE}.constant(${addSite(place, [], [[HELD, `reaches ${label}`]])}, 0);${text}`;
    }
    if (!isCondition(node, parent)) return text;
    const condition = quoted(node);
    const site = addSite(
      place,
      [true, false].map((fixed) => [fixed, `${condition} always ${fixed}`]),
      [
        [HELD, `makes ${condition} true`],
        [FAILED, `makes ${condition} false`],
      ],
    );
    return `${PROBE}.condition(${site}, (${text}))`;
  }

  const program = parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true, preserveParens: true });
  return { code: withChildren(program, false), sites, goals, constants: [...constants] };
}
