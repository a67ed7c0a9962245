export const pictures = {
  flat: (value: number): string => `every cell is ${value}`,
  range: (lowest: number, highest: number): string => `darker is higher: ${lowest} to ${highest}`,
  noNumbers: "The numbers are left out of the grid, as they would be too small to read.",
};
