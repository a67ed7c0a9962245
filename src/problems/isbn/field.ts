import { field, nameCharacter, type Phrase, quote } from "../../kit.ts";
import { say } from "./words.ts";

const LENGTH = 10;
const CONTEST_FORM = /^\d-\d{3}-\d{5}-[\dX]$/;
const LABEL = /^\s*(?:ISBN(?:-?1[03](?::|\s)|:)?[\s\u2010-\u2015\u2212-]*)?/i;
const GAP = /[\s\u2010-\u2015\u2212-]+/g;
const FOREIGN = /[^\dXx\s\u2010-\u2015\u2212-]/;

export const isbnField = field({
  pattern: CONTEST_FORM.source.slice(1, -1),
  limits: { digits: { min: LENGTH, max: LENGTH } },
  random: (random) => "#-###-#####-#".replace(/#/g, () => `${random.int(0, 9)}`),
  parse(typed, fail, tier): string {
    const start = LABEL.exec(typed)?.[0].length ?? 0;
    const isbn = typed.slice(start).trimEnd();
    const refuse = (index: number, expected: Phrase): never =>
      fail(say.expected(nameCharacter(isbn, index), expected), {
        code: "unexpected_character",
        character: start + index,
      });

    if (FOREIGN.test(isbn)) refuse(isbn.search(FOREIGN), say.isbnCharacter);
    let digits = 0;
    for (const character of isbn) if ("0123456789Xx".includes(character)) digits++;
    if (digits !== LENGTH) fail(say.wrongLength(digits), { code: "out_of_range", character: start });
    const last = isbn.length - 1;
    const ten = isbn.search(/[Xx]/);
    if (!/[\dXx]/.test(isbn[last])) refuse(last, say.checkLast);
    if (ten >= 0 && ten < last) refuse(ten, say.onlyLastX);
    if (!/\d/.test(isbn[0])) refuse(0, say.aDigit);
    if (tier === "contest" && !CONTEST_FORM.test(typed)) {
      fail(say.notContestForm(quote(typed)));
    }
    return isbn.replace(GAP, "-").toUpperCase();
  },
}).with({
  name: say.isbn,
  description:
    "An ISBN-10, grouped in any way by spaces or dashes. A leading ISBN, ISBN: or ISBN-10: is dropped, and x is X.",
});
