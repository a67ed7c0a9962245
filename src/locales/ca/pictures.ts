import type * as en from "../en/pictures.ts";

export const pictures: typeof en.pictures = {
  flat: (value) => `totes les caselles valen ${value}`,
  range: (lowest, highest) => `més fosc, més gran: ${lowest} a ${highest}`,
  noNumbers: "S'ometen els nombres de la graella, perquè serien massa petits per llegir-los.",
};
