import type { Language } from "../text/language.ts";
import { plural } from "./plural.ts";

/**
 * A noun is "row", or "query|queries" where an s does not make its plural. In Chinese it is "条边|边": as it is counted,
 * with its measure word, and then bare.
 */
export interface Grammar {
  one(noun: string): string;
  many(noun: string): string;
  counted(count: number, noun: string): string;
  either(items: string[]): string;
}

export function grammarOf(language: Language): Grammar {
  const isChinese = language === "zh";
  const one = (noun: string): string => noun.split("|")[0];
  const many = (noun: string): string => noun.split("|")[1] ?? (isChinese ? noun : `${noun}s`);
  let alternatives: Intl.ListFormat | undefined;
  return {
    one,
    many,
    counted: (count, noun) => plural(language, count, `# ${one(noun)}`, `# ${isChinese ? one(noun) : many(noun)}`),
    either(items): string {
      // British English puts no comma before the last item.
      alternatives ??= new Intl.ListFormat(language.replace("en", "en-GB"), { type: "disjunction" });
      return alternatives.format(items);
    },
  };
}
