/** A range of numbers, as a message takes it. */
export interface Ends {
  readonly min: number;
  readonly max: number;
}

/**
 * What a catalogue builds its sentences with. A noun is "row", or "query|queries" where an s does not make its plural.
 * In a language with no plural it is "条边|边": as it is counted, with its measure word, and then bare.
 */
export interface Grammar {
  /** `plural(2000, "# row", "# rows")` is "2,000 rows". */
  plural(count: number, one: string, other: string): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** "1, 2, and 4". */
  list(items: readonly (string | number)[], type?: Intl.ListFormatType): string;
  /** "a, b or c". */
  either(items: string[]): string;
  one(noun: string): string;
  many(noun: string): string;
  /** `counted(2000, "row")` is "2000 rows", as the number would be typed in an input. */
  counted(count: number, noun: string): string;
}

const pluralRules: Record<string, Intl.PluralRules> = {};

function rulesOf(language: string): Intl.PluralRules {
  pluralRules[language] ??= new Intl.PluralRules(language);
  return pluralRules[language];
}

/**
 * Picks the form that a language uses for a count, and puts the count in place of its `#`.
 * @example plural("en", 2, "# row", "# rows") // "2 rows"
 */
export function plural(language: string, count: number, one: string, other: string, shown = `${count}`): string {
  return (rulesOf(language).select(count) === "one" ? one : other).replace("#", shown);
}

export function grammarOf(language: string): Grammar {
  const hasPlural = (): boolean => rulesOf(language).select(1) !== rulesOf(language).select(2);
  const number: Grammar["number"] = (value, options) => value.toLocaleString(language, options);
  const one = (noun: string): string => noun.split("|")[0];
  const many = (noun: string): string => noun.split("|")[1] ?? (hasPlural() ? `${noun}s` : noun);
  let alternatives: Intl.ListFormat | undefined;
  return {
    plural: (count, singular, other) => plural(language, count, singular, other, number(count)),
    number,
    list: (items, type = "conjunction") => new Intl.ListFormat(language, { type }).format(items.map(String)),
    either(items): string {
      // British English puts no comma before the last item.
      alternatives ??= new Intl.ListFormat(language.replace("en", "en-GB"), { type: "disjunction" });
      return alternatives.format(items);
    },
    one,
    many,
    counted: (count, noun) => plural(language, count, `# ${one(noun)}`, `# ${hasPlural() ? many(noun) : one(noun)}`),
  };
}
