export const language = {
  /** In the language itself. */
  name: "English",
  /** For HTML's `lang`. */
  tag: "en",
  sentenceGap: " ",
  /** Whether pdfLaTeX can set it with no more packages. */
  isLatin: true,
};
