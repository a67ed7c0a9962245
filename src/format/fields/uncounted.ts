/** Lists whose length the input does not state. They end with their line, with the input, or at a sentinel. */

import { DECIMAL } from "../../text/encoding.ts";
import { quote } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import type { Codec, Context, Scope, Size, Span } from "../codec.ts";
import { addConstraint, refuse } from "../field.ts";
import { issue } from "../issues.ts";
import type { Scanner } from "../scanner.ts";
import { measureLine } from "../table.ts";

export interface UntilOptions {
  /** The text that ends a list whose length is a range, such as "0 0". For rows, "" is an empty line. */
  until?: string;
}

export interface ListEnd {
  until?: string;
  /** Whether each item takes whole lines. */
  isRows: boolean;
}

/** A program that waits for 0 stops at 0.00 too. */
function isSameWord(one: string, other: string): boolean {
  if (one === other) return true;
  return (one + other).includes(".") && DECIMAL.test(one) && DECIMAL.test(other) && Number(one) === Number(other);
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Refuses an item that would end its list. */
export function sentinelRule(context: Context, item: Codec, size: Size, { until, isRows }: ListEnd): Codec["relate"] {
  if (until === undefined) return undefined;
  if (typeof until !== "string" || until !== wordsOf(until).join(" ") || !(until || isRows))
    refuse(context, 'Give the text that ends it, with single spaces, as in until: "0 0".');
  if (context.tier === "output") return undefined;
  if (!size.span) refuse(context, "With until, give the length as a range, such as [1, 100].");
  context.facts.characters += until;
  const sentinel = wordsOf(until);
  return (value) => {
    const words = wordsOf(item.write(value).split("\n", 1)[0]);
    const isSentinel =
      (!isRows || words.length === sentinel.length) && sentinel.every((word, at) => isSameWord(word, words[at] ?? ""));
    return isSentinel ? issue("broken_rule", say.endsEarly(quote(until))) : undefined;
  };
}

/** Says whether the list is over, and moves past its sentinel if so. */
function endTest({ isFollowed }: Context, item: Codec, { until, isRows }: ListEnd): (scanner: Scanner) => boolean {
  const countsBlanks = isRows && (item.mayBeBlank || until === "");
  if (until === undefined) {
    if (countsBlanks) return (scanner) => scanner.nextLine() === "none";
    // Values that end the input may be typed on any number of lines.
    return (scanner) => !(scanner.fork().seekOnLine() || ((isRows || !isFollowed) && scanner.fork().seek()));
  }
  const sentinel = wordsOf(until);
  return (scanner) => {
    const ahead = scanner.fork();
    if (until && (!countsBlanks || scanner.nextLine() === "none")) ahead.requireValue(quote(until));
    else ahead.startLine();
    if (!sentinel.every((word) => isSameWord(word, ahead.token() ?? "")) || (isRows && ahead.seekOnLine()))
      return false;
    scanner.startLine();
    scanner.position = ahead.position;
    return true;
  };
}

export function lengthClause({ limit }: Span, noun: Phrase): Phrase {
  const [least, most] = limit.ends.map((end) => end.replaceAll("`", ""));
  return say.lengthIn(least, most, noun);
}

/** How such a list is read. `readItem` gives undefined if a line ends inside an item. */
export function uncounted(
  context: Context,
  item: Codec,
  span: Span,
  noun: Phrase,
  ending: ListEnd,
  readItem: (scanner: Scanner, scope: Scope, index: number) => unknown,
): Pick<Codec, "read" | "python" | "limit" | "takesRest" | "mayBeBlank"> {
  const { until, isRows } = ending;
  const { min, max } = span.widest;
  if (isRows && until === undefined && context.isFollowed && context.tier !== "output")
    refuse(context, 'It goes on to the end of the input, so put it last, or end it as in .with({ until: "0" }).');
  const endings = { line: say.toEndOfLine, input: say.toEndOfInput, blank: say.thenEmptyLine };
  const clause = until ? say.andThen(`"${until}"`) : endings[until === "" ? "blank" : isRows ? "input" : "line"];
  addConstraint(context, lengthClause(span, noun), clause);

  const isOver = endTest(context, item, ending);
  const ownsLine = !isRows && until === undefined && context.startsLine;
  const pythonEnd =
    until !== undefined
      ? `lambda: sentinel(${JSON.stringify(until)}, is_line=${isRows ? "True" : "False"})`
      : isRows
        ? `lambda: input_ends(counts_blanks=${item.mayBeBlank ? "True" : "False"})`
        : "line_ends";
  const pythonItem = isRows && !item.isBlock ? `ended(${item.python})` : item.python;
  return {
    limit: span.limit,
    takesRest: !isRows && until === undefined,
    mayBeBlank: isRows ? item.mayBeBlank || (until === "" && min === 0) : ownsLine && min === 0,
    python: `repeat(lambda row: ${pythonItem}, ${pythonEnd}, ${span.python})`,
    read(scanner, scope): unknown[] {
      if (ownsLine && min === 0) scanner.startLine();
      else if (ownsLine) scanner.requireValue(item.name);
      const items: unknown[] = [];
      let [end, lineStart] = [scanner.position, scanner.position];
      for (; !isOver(scanner); end = scanner.position) {
        if (items.length === max) {
          scanner.seek();
          scanner.fail("out_of_range", say.tooMany(max, noun));
        }
        if (item.width && !scanner.seekOnLine() && scanner.seek()) lineStart = scanner.position;
        const value = readItem(scanner, scope, items.length);
        if (value === undefined) {
          const found = say.counted(measureLine(scanner.fork(lineStart)).values, say.value);
          scanner.fail("wrong_shape", say.notInGroups(found, item.width ?? 1));
        }
        items.push(value);
      }
      if (items.length < min)
        scanner.fail("missing_value", say.outOfRange(say.numberOf(noun), items.length, span.widest), end);
      return items;
    },
  };
}
