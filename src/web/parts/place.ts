import type { Place } from "../../text/faults.ts";

/** Columns count characters, as the API's do, not UTF-16 units. */
export function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].replace(/[\udc00-\udfff]/g, "").length + 1 };
}

/** A place beyond the end of its line, or of the text, gives that end. */
function offsetOf(text: string, { line, column }: Place): number {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) {
    offset = text.indexOf("\n", offset) + 1;
    if (offset === 0) return text.length;
  }
  for (let passed = 1; passed < column && offset < text.length && text[offset] !== "\n"; passed++) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

/** Where the token at a place in `before` stands in `after`. Undefined if it is within the stretch that changed. */
export function placeAfterEdit(before: string, after: string, place: Place): Place | undefined {
  if (before === after) return place;
  const start = offsetOf(before, place);
  const end = start + tokenLength(before.slice(start, start + 80));
  // The character on the token's far side must match too, or the edit lengthened the token.
  if (end < before.length && after.startsWith(before.slice(0, end + 1))) return place;
  const isTailKept = start > 0 && end > start && after.endsWith(before.slice(start - 1));
  return isTailKept ? placeAt(after, start + after.length - before.length) : undefined;
}

/** The length of the word or number that starts a text, or else of its first character. */
export function tokenLength(text: string): number {
  return /^(?:-?[\p{L}\p{N}]+(?:\.\d+)?|"[^"\n]*"|.)/u.exec(text)?.[0].length ?? 0;
}

/** Focuses a monospace text area that doesn't wrap, and selects what stands at a place in it. */
export function selectPlace(area: HTMLTextAreaElement | null, place: Place): void {
  if (!area) return;
  const start = offsetOf(area.value, place);
  area.focus();
  area.setSelectionRange(start, start + tokenLength(area.value.slice(start, start + 80)));

  // Browsers don't scroll to a selection that a script makes.
  const { fontSize, fontFamily, lineHeight } = getComputedStyle(area);
  const ruler = document.createElement("canvas").getContext("2d");
  if (!ruler) return;
  ruler.font = `${fontSize} ${fontFamily}`;
  area.scrollTo(
    place.column * ruler.measureText("0").width - area.clientWidth / 2,
    place.line * Number.parseFloat(lineHeight) - area.clientHeight / 2,
  );
}
