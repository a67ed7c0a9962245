import { defineProblem, word, yesNo } from "answerkey";

export default defineProblem({
  id: "palindrome",
  title: "Palindromes",
  statement: "Read a word, which may be empty. Print `yes` if it is the same backwards, and `no` if not. Case matters.",
  input: [{ s: word(0, 79).with({ alphabet: "a-zA-Z-" }) }],
  output: [{ isPalindrome: yesNo("yes", "no") }],
  samples: [{ input: "level", output: "yes" }],
  solve: ({ s }) => ({ isPalindrome: s === [...s].reverse().join("") }),
});
