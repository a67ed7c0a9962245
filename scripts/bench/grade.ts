/** `answerkey grade`, from Moodle's zip to its filled worksheet: what the sandbox costs, and how the time grows. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { commandInFolder, secondsOf } from "./command.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const CLASS_SIZE = 120;
const [SMALL_CLASS, LARGE_CLASS] = [150, 1500];
/** Few tests, so that what is done once for each student has the most weight. */
const GROWTH_TESTS = 2;
const TICKS_PER_SECOND = 100;

/** C starts soonest, so it shows the sandbox at its dearest. */
const BALL = `#include <stdio.h>
long long ways[31][30] = {{1}};
int main(void) {
  int n, m;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 1; i <= m; i++)
    for (int j = 0; j < n; j++) ways[i][j] = ways[i - 1][(j + 1) % n] + ways[i - 1][(j + n - 1) % n];
  printf("%lld\\n", ways[m][0]);
}
`;

/** Of all the processes that this one has waited for. */
function childrenCpuSeconds(): number {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

function writeClass(folder: string, size: number): void {
  const ids = Array.from({ length: size }, (_, index) => index + 1);
  const files = ids.map((id) => [`Ana_${id}_assignsubmission_file/ball.c`, strToU8(`${BALL}// ${id}\n`)]);
  writeFileSync(join(folder, "class.zip"), zipSync(Object.fromEntries(files)));
  const rows = ids.map((id) => `Participant ${id},Ana,Submitted,,10,Yes,-,-,`);
  const headings = "Identifier,Full name,Status,Grade,Maximum,Changeable,Submitted,Graded,Comments";
  writeFileSync(join(folder, "worksheet.csv"), [headings, ...rows].join("\n"));
}

export async function benchGrade(): Promise<void> {
  const { cwd, answerkey } = commandInFolder();
  const secondsFor = (size: number, ...flags: string[]): number => {
    writeClass(cwd, size);
    return secondsOf(() => {
      const filled = answerkey("grade", "ball", "class.zip", "--gradebook=worksheet.csv", "--jobs=2", ...flags);
      assert.equal(filled.match(/,10\.00,/g)?.length, size);
    });
  };

  const columns = ["Problem", "Seconds, no sandbox", "Of two cores, idle", "Seconds, sandbox", "Times as long"];
  printHeader(`answerkey grade on ${CLASS_SIZE} C files, with two jobs`, columns);
  // A sandbox's processes are not all waited for, so their CPU time can't be counted from here.
  const cpuBefore = childrenCpuSeconds();
  const bare = secondsFor(CLASS_SIZE, "--no-sandbox");
  const idle = against(0.5, 2 - (childrenCpuSeconds() - cpuBefore) / bare, "idle cores under grade");
  const confined = secondsFor(CLASS_SIZE);
  printRow(["ball", figure(bare), idle, figure(confined), against(1.5, confined / bare, "the sandbox's cost")]);

  printHeader(`answerkey grade in the sandbox, on ${GROWTH_TESTS} tests`, [
    "Students",
    "Seconds",
    "Each further one, ms",
    "Growth",
  ]);
  const [one, small, large] = [1, SMALL_CLASS, LARGE_CLASS].map((size) => secondsFor(size, `--count=${GROWTH_TESTS}`));
  const [early, late] = [(small - one) / (SMALL_CLASS - 1), (large - one) / (LARGE_CLASS - 1)];
  printRow([`${SMALL_CLASS}`, figure(small), figure(1000 * early), ""]);
  printRow([
    `${LARGE_CLASS}`,
    figure(large),
    figure(1000 * late),
    against(1.25, late / early, "a student's cost in a large class"),
  ]);
}
