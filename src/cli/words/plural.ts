export function pluraliser(language: string): (count: number, one: string, other: string) => string {
  return (count, one, other) => `${count} ${new Intl.PluralRules(language).select(count) === "one" ? one : other}`;
}
