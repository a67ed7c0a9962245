/** Problems that are folders, as teachers have them. */

export const SUM = "input()\nprint(sum(map(int, input().split())))\n";
/** Wrong where a number is negative. */
export const SUM_OF_SIZES = "input()\nprint(sum(abs(int(x)) for x in input().split()))\n";

const LISTS = ["7", "1 2", "10 20 30", "-4 9", "0 0 0 0", "901 902 903", "5 -5 5 -5 6", "811 100000"];
export const SUM_INPUTS = LISTS.map((list) => `${list.split(" ").length}\n${list}\n`);

export function sumOf(input: string) {
  return `${input
    .trim()
    .split(/\s+/)
    .slice(1)
    .reduce((sum, value) => sum + Number(value), 0)}\n`;
}

export function under(folder: string, files: Record<string, string | Uint8Array>) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

/** Only a statement, a solution and eight inputs. */
export const SUM_FOLDER = {
  "statement.md": "# Add them up\n\nRead `n`, and then `n` integers. Print their sum.\n",
  "solution.py": `# the teacher's own\n${SUM}`,
  ...Object.fromEntries(SUM_INPUTS.map((input, index) => [`tests/${index + 1}.in`, input])),
};

export const SUM_FORMAT = `import { count, defineFormat, int, list } from "answerkey";
export default defineFormat({ input: [{ n: count(1, 5) }, { values: list(int(-100000, 100000), "n") }] });`;
