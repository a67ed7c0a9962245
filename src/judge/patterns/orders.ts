import { comparison, type Numeric, type Subject, type Trait } from "./features.ts";

const SIGN_IDS = { "=": "equal", ">": "greater", "<": "less" };
type Sign = keyof typeof SIGN_IDS;

const signOf = (one: Numeric, other: Numeric): Sign => (one < other ? "<" : one > other ? ">" : "=");

/** The twelve orders of three numbers that are not all equal. Each takes one path through a program that only compares. */
export function ordersOfThree<Case>([a, b, c]: Subject<Case, Numeric>[]): Trait<Case>[] {
  type Term = typeof a;
  const chain = (x: Term, first: Sign, y: Term, second: Sign, z: Term): Trait<Case> => ({
    id: `${x.id},${y.id},${z.id}:${SIGN_IDS[first]}-${SIGN_IDS[second]}`,
    holds: (given) => signOf(x.of(given), y.of(given)) === first && signOf(y.of(given), z.of(given)) === second,
    says: () => comparison(comparison(x.name, first, y.name), second, z.name),
    isEdge: first === "=",
    hasNoOpposite: true,
  });
  const beside = (x: Term, y: Term, z: Term): Trait<Case>[] => [
    chain(x, "=", y, ">", z),
    chain(x, "=", y, "<", z),
    chain(x, "<", y, "<", z),
    chain(y, "<", x, "<", z),
  ];
  return [...beside(a, b, c), ...beside(a, c, b), ...beside(b, c, a)];
}
