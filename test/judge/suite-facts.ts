/** What test/problems/<id>/suite.ts may export. The file, and each of these, is optional. */
export interface SuiteFacts {
  /** Whether a brute force can answer an input. */
  isSmall?(input: any): boolean;
  /** The most characters in a default suite. */
  budget?: number;
  /** How many inputs there are, if fewer than the largest count. */
  inputCount?: number;
  /** Wrong outputs, worked out without the known mistakes' code, and the hint that each must get. */
  hinted?: [input: string, output: string, id: string][];
  /** Wrong programs that are not known mistakes' code. Each passes the samples, and is wrong on its witness. */
  unseen?: { id: string; witness: string; run(input: string): string }[];
}

const files = import.meta.glob<SuiteFacts>("../problems/*/suite.ts", { eager: true });

export const suiteFactsOf = (id: string): SuiteFacts => files[`../problems/${id}/suite.ts`] ?? {};
