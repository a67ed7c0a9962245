/** Which small tests suit a format, the most telling first. */
import type { Plan, RangeEnd } from "./draw.ts";
import type { DrawnField } from "./fields.ts";
import * as number from "./numbers.ts";
import * as sequence from "./sequences.ts";

/** Plans that promise nothing, so that balancing may put others in their place. */
export const RANDOM_PLANS: Plan[] = [
  { name: "small", values: 10 },
  { name: "small-spread" },
  { name: "tiny", values: 3, lengths: [2, 3] },
  { name: "random", values: "any", lengths: [5, 9, 14, 20] },
  { name: "medium", values: 100, lengths: [10, 15, 21] },
];

const MAX_PAIR_PLANS = 40;
/** Up to this many fields, the default suite has room for each pair at its edges with the other fields inside. */
const FEW_FIELDS = 3;

function edgePlan(edges: [DrawnField, RangeEnd][]): Plan {
  return { name: "edges", edges: new Map(edges), number: number.inside };
}

/**
 * Any two fields differ in some bit of their places, so two plans for each bit put them at opposite edges both ways. With the
 * smallest and the largest test, that meets every pair's four corners in O(log n) tests.
 */
function coveringPlans(fields: DrawnField[]): Plan[] {
  const bits = Array.from({ length: Math.ceil(Math.log2(fields.length)) }, (_, bit) => bit);
  return bits.flatMap((bit) =>
    [0, 1].map((side) =>
      edgePlan(fields.map((field, place) => [field, ((place >> bit) & 1) === side ? "most" : "least"])),
    ),
  );
}

/** Neighbours come first, and at their greatest first, since that is where one carries into the other. */
function pairPlans(fields: DrawnField[]): Plan[] {
  const pairs = fields.flatMap((_, gap) =>
    fields
      .slice(gap + 1)
      .map((second, place) => [fields[place], second])
      .reverse(),
  );
  const at = (one: RangeEnd, other: RangeEnd): Plan[] =>
    pairs.slice(0, MAX_PAIR_PLANS / 4).map(([first, second]) =>
      edgePlan([
        [first, one],
        [second, other],
      ]),
    );
  const opposite = [...at("least", "most"), ...at("most", "least")];
  const alone = fields.flatMap((field) => [edgePlan([[field, "most"]]), edgePlan([[field, "least"]])]);
  // The smallest and the largest test put one or two fields at like edges.
  if (fields.length < FEW_FIELDS) return fields.length < 2 ? [] : [...opposite, ...alone];
  const covering = fields.length > FEW_FIELDS ? coveringPlans(fields) : [];
  const like = [at("most", "most"), at("least", "least")];
  const plans =
    covering.length > 0 ? [...covering, ...like.flat(), ...opposite] : [...like[0], ...opposite, ...like[1]];
  return [...plans, ...alone].slice(0, MAX_PAIR_PLANS);
}

function when(holds: boolean, ...plans: Plan[]): Plan[] {
  return holds ? plans : [];
}

function isSigned({ codec: { limit } }: DrawnField): boolean {
  return /^[-−]/.test(limit?.ends[0] ?? "");
}

/** Where a count gains a digit, or a time a unit. */
const ROUND_NUMBERS = [10, 60, 100, 3600];

function numberPlans(numbers: DrawnField[]): Plan[] {
  const isAlone = numbers.length === 1 && !numbers[0].isRepeated;
  const { max = Number.POSITIVE_INFINITY } = numbers[0]?.codec.limit?.range ?? {};
  const round = ROUND_NUMBERS.filter((value) => value < max);
  return when(
    numbers.length > 0,
    ...when(numbers.some(isSigned), { name: "negative", number: number.negative }),
    ...when(numbers.some(isSigned), { name: "near-zero", isNarrow: true, number: number.nearZero }),
    ...when(numbers.some(isSigned), { name: "positive", number: number.positive }),
    ...when(isAlone, ...round.map((value) => ({ name: "round", isNarrow: true, number: number.exactly(value) }))),
    { name: "beside-edges", isNarrow: true, number: number.besideAnEdge },
    { name: "zeros", values: "any", number: number.withZeros },
    { name: "square", number: number.square },
    { name: "power-of-ten", number: number.powerOfTen },
  );
}

function reusePlans(numbers: DrawnField[], sequences: DrawnField[]): Plan[] {
  const hasLike = (kind: string): boolean => sequences.filter((field) => field.kind === kind).length > 1;
  const hasSequences = hasLike("string") || hasLike("list") || sequences.some(({ isRepeated }) => isRepeated);
  const hasNumbers = numbers.length > 1;
  return [
    ...when(hasSequences, { name: "overlapping-runs", lengths: [7, 8, 9], sequence: sequence.overlappingRuns }),
    ...when(hasNumbers, { name: "same-value", values: 1000, number: number.same }),
    ...when(
      hasSequences,
      // Long, so that as numbers they fit no integer type.
      { name: "same-but-last", lengths: [24], sequence: sequence.copyButAt(1, "less") },
      { name: "same-but-first", lengths: [40], sequence: sequence.copyButAt(0, "less") },
      { name: "same", lengths: [6], sequence: sequence.copy },
      { name: "same-but-last", lengths: [24], sequence: sequence.copyButAt(1, "greater") },
      { name: "same-but-inside", lengths: [7], sequence: sequence.copyButAt(0.5, "greater") },
      { name: "overlapping", lengths: [9, 12], sequence: sequence.overlapping },
    ),
    ...when(
      hasNumbers,
      { name: "divisor", values: 30, number: number.divisor },
      { name: "next-value", number: number.neighbour },
      { name: "multiple", values: 30, number: number.multiple },
    ),
    ...when(hasNumbers && numbers.some(isSigned), { name: "opposite", number: number.opposite }),
  ];
}

function sequencePlans(sequences: DrawnField[]): Plan[] {
  const characters = sequences.map((field) => field.characters).join("");
  const ordered: Plan[] = [
    { name: "ascending", order: "ascending" },
    { name: "descending", order: "descending" },
  ];
  return when(
    sequences.length > 0,
    ...when(!characters, ...ordered),
    ...when(characters.includes(" "), { name: "words", lengths: [14, 17], sequence: sequence.words }),
    ...when(
      /^\d+$/.test(characters),
      { name: "leading-zeros", sequence: sequence.leadingZeros },
      { name: "zeros", sequence: sequence.manyZeros },
    ),
    { name: "runs", lengths: [7, 8], sequence: sequence.runs },
    { name: "equal", order: "equal" },
    ...when(!!characters, { name: "boundary-characters", lengths: [20], sequence: sequence.boundaryCharacters }),
    { name: "mirrored-even", lengths: [6, 8], sequence: sequence.mirrored },
    ...when(!characters, { name: "extremes", isNarrow: true, values: "ends" }),
    { name: "mirrored-odd", lengths: [5, 7], sequence: sequence.mirrored },
    { name: "almost-mirrored", lengths: [6, 8], sequence: sequence.mirroredButInside },
    { name: "almost-mirrored", lengths: [5, 7], sequence: sequence.mirroredButAtAnEnd },
    { name: "two-items", lengths: [2] },
    ...when(!!characters, { name: "extremes", isNarrow: true, values: "ends" }, ...ordered),
    { name: "least-values", isNarrow: true, values: "least" },
    { name: "greatest-values", isNarrow: true, values: "most" },
  );
}

/** The kinds of plan take turns, each at its own pace, so that any prefix has some of each. */
export function plansFor(fields: readonly DrawnField[]): Plan[] {
  const numbers = fields.filter(({ kind, hasEdges }) => kind === "number" && hasEdges);
  const sequences = fields.filter(({ kind }) => kind === "string" || kind === "list");
  const paces = sequences.length > 0 ? [4, 2, 1.5, 4, 6] : [1, 6, 1, 6, numbers.length > 1 ? 10 : 4];
  const kinds = [
    pairPlans(fields.filter(({ hasEdges }) => hasEdges)),
    reusePlans(numbers, sequences),
    sequencePlans(sequences),
    [...RANDOM_PLANS, ...RANDOM_PLANS],
    numberPlans(numbers),
  ];
  const turns = kinds.flatMap((plans, kind) =>
    plans.map((plan, place) => ({ plan, turn: paces[kind] * (place + 0.75) })),
  );
  return turns.sort((one, other) => one.turn - other.turn).map(({ plan }) => plan);
}
