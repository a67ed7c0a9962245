export interface Input {
  isbn: string;
}

export interface Checked {
  valid: boolean;
  /** The ISBN with the right check character. */
  isbn: string;
}

/** The nine digits before the check character. */
export function leadingDigits(isbn: string): number[] {
  return Array.from(isbn.replaceAll("-", "").slice(0, 9), Number);
}

export function weightedSum(isbn: string): number {
  return leadingDigits(isbn).reduce((sum, digit, index) => sum + digit * (index + 1), 0);
}

/** `isbn` holds nine digits and a check character, grouped by hyphens in any way. */
export function checkIsbn(isbn: string): Checked {
  const corrected = isbn.slice(0, -1) + "0123456789X"[weightedSum(isbn) % 11];
  return { valid: corrected === isbn, isbn: corrected };
}
