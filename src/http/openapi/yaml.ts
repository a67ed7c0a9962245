import { Document, isMap, isScalar, isSeq, visit } from "yaml";

/** A reference, a lone `type`, or a list of numbers or words at any depth, reads best on one line. */
function fitsOneLine(node: unknown): boolean {
  if (isMap(node)) return node.items.length === 1 && ["$ref", "type"].some((key) => typeof node.get(key) === "string");
  const isWord = (item: unknown): boolean => isScalar(item) && !/\s/.test(`${item.value}`);
  return isSeq(node) && node.items.every((item) => isWord(item) || (isSeq(item) && fitsOneLine(item)));
}

function write(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node): void {
      node.flow = fitsOneLine(node);
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}

/** A path at a time, since the library's tree for all of a long course would not fit a Worker's memory. */
export function toYaml({ paths, components, ...head }: { paths: Record<string, object>; components: object }): string {
  const items = Object.keys(paths).map((path) => write({ paths: { [path]: paths[path] } }).slice("paths:\n".length));
  return `# Made by \`npm run openapi\`. Do not edit.\n\n${write(head)}paths:\n${items.join("")}${write({ components })}`;
}
