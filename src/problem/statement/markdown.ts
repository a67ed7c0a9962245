import { escapeMarkdown, type Statement } from "./index.ts";

/** The fence is longer than any run of backticks inside it. */
function fenced(text: string): string {
  const fence = (text.match(/`{3,}/g) ?? []).reduce(
    (longest, run) => (run.length < longest.length ? longest : `${run}\``),
    "```",
  );
  return `${fence}\n${text.replace(/\n$/, "")}\n${fence}`;
}

export function toMarkdown({ labels, title, body, samples, credit }: Statement): string {
  const parts = [
    `# ${escapeMarkdown(title)}`,
    body,
    ...(samples.length > 0 ? [`## ${labels.samples}`] : []),
    ...samples.flatMap(({ input, output }, index) => [
      `### ${labels.input} ${index + 1}`,
      fenced(input),
      `### ${labels.output} ${index + 1}`,
      output ? fenced(output) : labels.empty,
    ]),
    escapeMarkdown(credit),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
