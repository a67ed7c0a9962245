import { encode } from "../../text/encoding.ts";
import { nameCharacter } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import { type Bound, RANGE_OPTIONS, type RangeOptions, spanOf } from "../bounds.ts";
import type { Codec } from "../codec.ts";
import { pickSize } from "../draw.ts";
import { addConstraint, defineField, type Field, refuse, symbolOf } from "../field.ts";
import { type Issues, inspectRange, issue, wrongType } from "../issues.ts";
import { type Range, range } from "../limits.ts";
import { alphabetOf } from "./alphabet.ts";

export interface RawTextOptions extends RangeOptions {
  /** Characters and ranges, as in "a-z .\t". Line ends are always allowed. */
  alphabet?: string;
}

/** In a random text: how many characters in a hundred end a line, and how many are blanks. */
const LINE_END_CHANCE = 4;
const BLANK_CHANCE = 12;

export function withLineEnd(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/**
 * All the rest of the input as one string, with its spaces and empty lines, and "\n" at the end of each line. The limits
 * are on its length.
 * @example [{ story: rawText(0, 5000) }]
 */
export function rawText(min?: Bound, max?: Bound): Field<string, string, RawTextOptions> {
  return defineField([...RANGE_OPTIONS, "alphabet"], (context, options): Codec<string> => {
    const { name, alphabet: spec = " -~" } = options;
    const isOutput = context.tier === "output";
    if (!isOutput && context.isFollowed) refuse(context, "It takes the rest of the input, so put it last.");
    const alphabet = alphabetOf(context, spec.replace("\t", ""), {});
    const blanks = [..." \t"].filter((blank) => (alphabet.characters + spec).includes(blank));
    const hasTabs = blanks.includes("\t");
    addConstraint(context, say.anyLines(hasTabs));
    const allowed = `${hasTabs ? "\\t" : ""}\\n${alphabet.readable}`;
    const foreign = new RegExp(isOutput && !options.alphabet ? "$." : `[^${allowed}]`);
    const span = spanOf(
      context,
      [min, max],
      { symbol: `|${symbolOf(context)}|`, ...options },
      range(0, Number.MAX_SAFE_INTEGER),
    );
    context.facts.sizes++;
    const fit = ({ length }: string, limit: Range): Issues => inspectRange(say.numberOf(say.character), length, limit);
    return {
      name,
      jsonSchema: {
        type: "string",
        contentMediaType: "text/plain",
        ...(!isOutput && { maxLength: span.widest.max, pattern: `^[${allowed}]*$` }),
      },
      isBlock: true,
      mayBeBlank: true,
      limit: span.limit,
      structure: { kind: "string", simplest: alphabet.simplest, span },
      python: `raw_text(${JSON.stringify(`[${allowed}]*`)}, ${span.python})`,
      read(scanner): string {
        scanner.startLine();
        return scanner.rest().replace(/\r\n?/g, "\n");
      },
      locate(scanner, [character = 0]): void {
        scanner.startLine();
        const text = scanner.fork().rest();
        let end = 0;
        for (let count = 0; count < (character as number); count++) end += text.startsWith("\r\n", end) ? 2 : 1;
        scanner.position += encode(text.slice(0, end)).length;
      },
      inspect(json): Issues {
        if (typeof json !== "string") return wrongType(json, say.aJsonType("string"));
        const at = json.search(foreign);
        if (at < 0) return fit(withLineEnd(json), span.widest);
        return issue("unexpected_character", say.expected(nameCharacter(json, at), alphabet.expected), [], at);
      },
      fromJson: (json) => withLineEnd(json as string),
      relate: (value, scope) => fit(withLineEnd(value), span.in(scope)),
      write: withLineEnd,
      draw(draw, scope): string {
        const { random } = draw;
        const length = pickSize(draw, span.in(scope));
        const body = alphabet.draw(draw, Math.max(0, length - 1)).replace(/./g, (character) => {
          if (random.chance(LINE_END_CHANCE)) return "\n";
          return blanks.length > 0 && random.chance(BLANK_CHANCE) ? random.pick(blanks) : character;
        });
        // White space that can't be seen is easily lost when a test is copied.
        const visible = alphabet.characters.replace(" ", "");
        return length === 0 ? "" : `${body.replace(/[ \t](?=\n)|\s$/g, () => random.pick(visible))}\n`;
      },
    };
  });
}
