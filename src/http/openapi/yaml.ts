import { Document, isScalar, isSeq, visit } from "yaml";
import type { OpenApiDocument } from "./document.ts";

function isNumeric(node: unknown): boolean {
  return isSeq(node) ? node.items.every(isNumeric) : isScalar(node) && typeof node.value === "number";
}

function write(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  // Rows of numbers read best on one line.
  visit(document, {
    Seq(_, node): void {
      if (isNumeric(node)) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}

/** A path at a time, since the library's tree for all of a long course would not fit a Worker's memory. */
export function toYaml({ paths, components, ...head }: OpenApiDocument): string {
  const items = Object.keys(paths).map((path) => write({ paths: { [path]: paths[path] } }).slice("paths:\n".length));
  return `# Made by \`npm run openapi\`. Do not edit.\n\n${write(head)}paths:\n${items.join("")}${write({ components })}`;
}
