import { defineProblem, field, rows, text } from "answerkey";

const MESSAGE = String.raw`"(?:[ !#-\[\]-~]|\\["\\])*"`;
const PIECES = [..."abcxyz,:/  ", '\\"', "\\\\"];

const messages = field({
  pattern: `${MESSAGE}(?: ${MESSAGE})*`,
  random(random) {
    const some = (most: number, make: () => string): string[] => Array.from({ length: random.int(1, most) }, make);
    return some(5, () => `"${some(12, () => random.pick(PIECES)).join("")}"`).join(" ");
  },
});

export default defineProblem({
  id: "quoted-messages",
  title: "Messages in quotes",
  statement: `
    Read a line of messages, each in double quotes, and print each on a line of its own without them. Inside a message,
    \`\\"\` stands for a quote and \`\\\\\` for a backslash.`,
  input: [{ messages }],
  output: [{ messages: rows(text()) }],
  samples: [{ input: '"good day" "a \\"b\\" \\\\ c"', output: 'good day\na "b" \\ c' }],
  solve: ({ messages }) => ({
    messages: Array.from(messages.matchAll(/"((?:\\.|[^"])*)"/g), ([, inside]) => inside.replace(/\\(.)/g, "$1")),
  }),
});
