export type Action = (...args: unknown[]) => unknown;

/** Gives what takes a function's place. `member` names it for its author, as in "mistakes.off-by-one". */
export type Replacer = (member: string, action: Action) => Action;

/** A copy of a definition with each of its functions replaced, at any depth. Fields are left as they are. */
export function mapFunctions(definition: object, replace: Replacer): object {
  function map(value: unknown, path: string[]): unknown {
    if (typeof value === "function")
      return replace(path.join(".").replace(/\.(print|solve|make)$/, ""), value as Action);
    if (Array.isArray(value)) return value.map((item, index) => map(item, [...path, item?.id ?? item?.name ?? index]));
    if (!(value instanceof Object) || value.constructor !== Object || "with" in value) return value;
    const bound = (part: unknown): unknown => (typeof part === "function" ? part.bind(value) : part);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, map(bound(part), [...path, key])]));
  }
  return map(definition, []) as object;
}
