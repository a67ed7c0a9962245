/** Joins Python modules into one file, since a judge takes a program as a single source. */

/** The module whose names are replaced by values. `python/definition.pyi` gives their types. */
const DEFINITION = "definition";

/** Without it, older judges take a .py file for Python 2. */
const SHEBANG = "#!/usr/bin/env python3\n";

/** The comments and the docstring before a file's first statement. */
const OPENING = /^(?:(?:[rR]?("""|''')(?:(?!\1)[\s\S])*\1)?[ \t]*(?:#.*)?\n)*/;
/** Only the imports that come first are moved, since a later one may be in a string, or depend on its place. */
const FIRST_IMPORTS = /^(?:(?:import [\w., ]+|from [\w.]+ import [\w, ]+)?\n)*/;
const FROM_IMPORT = /^([ \t]*)from \.?(\w+) import (\([^)]*\)|[^\n#]+).*\n/gm;
const MAIN_GUARD = /^if __name__ == (["'])__main__\1:/m;

/** As an editor on any system may have saved it. */
function plain(source: string): string {
  return `${source
    .replace(/^\uFEFF?(#!.*)?\s*/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd()}\n`;
}

/** Pairs of a name and what it is called after `as`. */
function namesIn(list: string): string[][] {
  return (list.replace(/#.*/g, "").match(/\w+(\s+as\s+\w+)?/g) ?? []).map((item) => item.split(/\s+as\s+/));
}

/**
 * `main` with the `modules` that it imports from written out before it, and with the Python expressions in `values` for
 * the names that it imports from the definition. They all share one namespace. A file that imports from neither is
 * left as it was written.
 */
export function standalone(
  main: string,
  modules: Readonly<Record<string, string>>,
  values: Readonly<Record<string, string>>,
): string {
  const futures = new Set<string>();
  const libraries = new Set<string>();
  const constants = new Set<string>();
  const included = new Set<string>();
  const bodies: string[] = [];

  function resolve(statement: string, indent: string, module: string, list: string): string {
    const names = namesIn(list);
    if (module === "__future__") futures.add(statement);
    else if (module === DEFINITION) for (const [name] of names) constants.add(`${name} = ${values[name]}\n`);
    else if (!Object.hasOwn(modules, module)) return statement;
    else if (!included.has(module)) {
      included.add(module);
      include(plain(modules[module]).replace(MAIN_GUARD, "if False:"));
    }
    const aliases = names.flatMap(([name, alias]) => (alias ? `${indent}${alias} = ${name}\n` : []));
    return aliases.join("") || (indent && `${indent}pass\n`);
  }

  function include(source: string): void {
    const code = source.replace(OPENING, "").replace(FROM_IMPORT, resolve);
    for (const line of FIRST_IMPORTS.exec(code)?.[0].match(/.+\n/g) ?? []) libraries.add(line);
    bodies.push(`${code.replace(FIRST_IMPORTS, "").trim()}\n`);
  }

  const source = plain(main);
  include(source);
  if (included.size + constants.size === 0) return SHEBANG + source;

  const librariesBy = (start: string): string[] => [...libraries].filter((line) => line.startsWith(start)).sort();
  const header = [
    [`${SHEBANG}${OPENING.exec(source)?.[0]}`.replace(/\n+$/, "\n")],
    [...futures],
    [...librariesBy("import"), ...librariesBy("from")],
    [...constants],
  ].map((lines) => lines.join(""));
  return [header.filter(Boolean).join("\n"), ...bodies].join("\n\n");
}
