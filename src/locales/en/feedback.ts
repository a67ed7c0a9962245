/** What a student reads in place of a report, when a class is graded. */
export const feedback = {
  noProgram: "No program was handed in for this exercise.",
  notGraded: "This could not be graded automatically, so it has no score yet.",
};
