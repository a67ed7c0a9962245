/** The address and undefined-behaviour checks of gcc and clang. */
import { errorLineIn } from "../../../trial/error-line.ts";
import { type Defect, type DefectRule, defectWords, explainDefect } from "./defect.ts";

/** Not all of `undefined`, since a harmless one, such as an array of no items, would stop the run before the real one. */
const CHECKS =
  "address,bounds,null,return,signed-integer-overflow,integer-divide-by-zero,shift-exponent,float-cast-overflow";

export const SANITIZER_FLAGS = [
  ...["-O0", "-g", "-w", `-fsanitize=${CHECKS}`, "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"],
  // The checks don't guard a global array that files may share.
  "-fno-common",
  // Before gcc 13, the checks crash at random where the kernel places a program anywhere in 32 bits.
  ...(process.platform === "linux" ? ["-no-pie"] : []),
];

export const SANITIZER_VARIABLES = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:detect_stack_use_after_return=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

const REPORT_START = /^.*(: runtime error: |ERROR: AddressSanitizer|Assertion .* failed|terminate called after)/m;

const RULES: DefectRule[] = [
  [
    "out-of-bounds",
    /error: index (-?\d+) out of bounds for type '[^[]*\[(\d+)\]/,
    (index, size) => defectWords.index(index, Number(size) - 1),
  ],
  [
    "out-of-bounds",
    /out of bounds for type|buffer-(over|under)flow|Assertion '__\w+ <=? |'std::out_of_range'/,
    () => defectWords.outOfBounds,
  ],
  ["empty-container", /Assertion '!(this->)?empty\(\)'/, () => defectWords.emptyContainer],
  [
    "overflow",
    /integer overflow: (.+) cannot be represented in type '(.+?)'/,
    (sum, type) => defectWords.overflowOf(sum, type),
  ],
  [
    "overflow",
    /cannot be represented|range of representable|shift exponent \d+ is too large/,
    () => defectWords.overflow,
  ],
  ["division-by-zero", /error: division by zero|Sanitizer: FPE/, () => defectWords.divisionByZero],
  ["no-return", /reached the end of a value-returning function/, () => defectWords.noReturn],
  ["freed-memory", /use-after-(free|scope)|double-free/, () => defectWords.freedMemory],
  ["overlapping-copy", /(\w+)-param-overlap/, (name) => defectWords.overlappingCopy(name)],
  ["full-stack", /Sanitizer: stack-overflow/, () => defectWords.fullStack],
  ["bad-address", /error: .*null pointer|Sanitizer: (SEGV|BUS)/, () => defectWords.badAddress],
  ["exception", /instance of '(.+)'/, (name) => defectWords.exception(name)],
];

/** What stopped a checked run, if that was on one of the student's lines. */
export function sanitizerDefectIn(stderr: string, files: ReadonlyMap<string, string>): Defect | undefined {
  const start = stderr.search(REPORT_START);
  if (start < 0) return undefined;
  const report = stderr.slice(start);
  const [explanation, place] = [explainDefect(report.split("\n", 1)[0], RULES), errorLineIn(report, files)];
  return explanation && place && { ...explanation, ...place, foundBy: "run" };
}
