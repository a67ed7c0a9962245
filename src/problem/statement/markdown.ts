import { renderInline, type Statement } from "./index.ts";
import type { Block } from "./wording.ts";

function inline(text: string): string {
  return renderInline(
    text,
    (plain) => plain.replace(/[\\*_<[]/g, "\\$&"),
    (code) => `\`${code}\``,
  );
}

function block(content: Block): string {
  if (typeof content === "string") return inline(content);
  if ("list" in content) return content.list.map((item) => `- ${inline(item)}`).join("\n");
  return `\`\`\`\n${content.pre.replace(/\n$/, "")}\n\`\`\``;
}

export function toMarkdown({ labels, title, task, sections, samples, credit }: Statement): string {
  const parts = [
    `# ${inline(title)}`,
    ...task.map(block),
    ...sections.flatMap(({ heading, blocks }) => [`## ${heading}`, ...blocks.map(block)]),
    `## ${labels.samples}`,
    ...samples.flatMap(({ input, output }, index) => [
      `### ${labels.input} ${index + 1}`,
      block({ pre: input }),
      `### ${labels.output} ${index + 1}`,
      output ? block({ pre: output }) : labels.empty,
    ]),
    inline(credit),
  ];
  return `${parts.join("\n\n")}\n`;
}
