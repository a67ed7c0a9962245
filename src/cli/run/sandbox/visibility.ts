import { existsSync, lstatSync, realpathSync } from "node:fs";

export interface PathRule {
  path: string;
  isVisible: boolean;
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

/** With what each link among them leads to. */
export function existing(paths: string[]): string[] {
  return paths
    .filter((path) => existsSync(path))
    .flatMap((path) => (lstatSync(path).isSymbolicLink() ? [path, realpathSync(path)] : [path]));
}

/**
 * The fewest rules that show `visible` and hide `hidden`, outermost first, where the innermost rule decides. So a
 * course in /usr/local is hidden, and a compiler inside that course is not. All else is hidden.
 */
export function visibilityRules(visible: string[], hidden: string[]): PathRule[] {
  const all = [
    ...visible.map((path) => ({ path, isVisible: true })),
    ...hidden.filter((path) => !visible.includes(path)).map((path) => ({ path, isVisible: false })),
  ].sort((first, second) => first.path.length - second.path.length);
  const rules: PathRule[] = [];
  for (const rule of all) {
    const around = rules.findLast(({ path }) => path === rule.path || isInside(rule.path, path));
    if (rule.isVisible !== (around?.isVisible ?? false)) rules.push(rule);
  }
  return rules;
}
