import { field } from "../../kit.ts";
import { counted, nameCharacter, quote } from "../../text/faults.ts";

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
    const refuse = (index: number, expected: string): never =>
      fail(`Found ${nameCharacter(isbn, index)}; expected ${expected}.`, {
        code: "unexpected_character",
        character: start + index,
      });

    if (FOREIGN.test(isbn)) refuse(isbn.search(FOREIGN), "a digit, a hyphen or a final X");
    let digits = 0;
    for (const character of isbn) if ("0123456789Xx".includes(character)) digits++;
    if (digits !== LENGTH) {
      const found = digits === 13 ? "13 digits, as in an ISBN-13" : counted(digits, "digit");
      fail(`Found ${found}; this problem is about ISBN-10, which has ${LENGTH}.`, {
        code: "out_of_range",
        character: start,
      });
    }
    const last = isbn.length - 1;
    const ten = isbn.search(/[Xx]/);
    if (!/[\dXx]/.test(isbn[last])) refuse(last, "the check character to come last");
    if (ten >= 0 && ten < last) refuse(ten, "a digit, since only the check character may be X");
    if (!/\d/.test(isbn[0])) refuse(0, "a digit");
    if (tier === "contest" && !CONTEST_FORM.test(typed)) {
      fail(`Found ${quote(typed)}; a contest input is written x-xxx-xxxxx-x, with an upper-case X.`);
    }
    return isbn.replace(GAP, "-").toUpperCase();
  },
}).with({
  name: "an ISBN",
  description:
    "An ISBN-10, grouped in any way by spaces or dashes. A leading ISBN, ISBN: or ISBN-10: is dropped, and x is X.",
});
