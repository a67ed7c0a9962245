import { Document, isScalar, isSeq, visit } from "yaml";

function isNumeric(node: unknown): boolean {
  return isSeq(node) ? node.items.every(isNumeric) : isScalar(node) && typeof node.value === "number";
}

export function toYaml(json: string): string {
  const document = new Document(JSON.parse(json), { aliasDuplicateObjects: false });
  document.commentBefore = " Made by `npm run openapi`. Do not edit.";
  // Rows of numbers read best on one line.
  visit(document, {
    Seq(_, node): void {
      if (isNumeric(node)) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
