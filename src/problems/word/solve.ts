export interface Input {
  word: string;
}

export interface Answer {
  lucky: boolean;
  difference: number;
}

/** How often each of a to z occurs in a word of ASCII letters, in either case. */
export function countLetters(word: string): number[] {
  const counts = new Array<number>(26).fill(0);
  // The low five bits of a letter are its place in the alphabet.
  for (let index = 0; index < word.length; index++) counts[(word.charCodeAt(index) & 31) - 1]++;
  return counts;
}

export function isPrime(value: number): boolean {
  for (let divisor = 2; divisor * divisor <= value; divisor++) if (value % divisor === 0) return false;
  return value >= 2;
}

/** O(letters). */
export function checkLuck(word: string): Answer {
  const counts = countLetters(word).filter((count) => count > 0);
  const difference = Math.max(...counts) - Math.min(...counts);
  return { lucky: isPrime(difference), difference };
}

export function writeText({ lucky, difference }: Answer): string {
  return lucky ? `Lucky Word\n${difference}\n` : "No Answer\n0\n";
}
