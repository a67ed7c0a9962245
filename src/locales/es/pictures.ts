import type * as en from "../en/pictures.ts";

export const pictures: typeof en.pictures = {
  flat: (value) => `todas las casillas valen ${value}`,
  range: (lowest, highest) => `más oscuro, mayor: ${lowest} a ${highest}`,
  noNumbers: "Se omiten los números de la cuadrícula, porque serían demasiado pequeños para leerlos.",
};
