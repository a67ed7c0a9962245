/** Pictures have their own background, so these suit any page. A colour always comes with a shape or a label. */
export const COLOURS = {
  paper: "#fff",
  ink: "#1c2430",
  muted: "#566173",
  rule: "#c5ccd6",
  wash: "#e9edf3",
  blue: "#1d5fbf",
  paleBlue: "#d3e4fa",
  orange: "#c2500a",
  paleOrange: "#ffe2bd",
  green: "#0b7552",
  paleGreen: "#cdeedd",
  red: "#c01c35",
  paleRed: "#fde0e3",
} as const;

/** From low to high. Text can be read on all of them. */
export const SHADES: readonly string[] = ["#f5f9fe", "#e1edfa", "#cbdff5", "#b3d0ef", "#99bfe8", "#7eade0", "#639ad7"];

/** A fill with its outline. */
export const TONES = {
  plain: { fill: COLOURS.paper, stroke: COLOURS.muted },
  faint: { fill: COLOURS.wash, stroke: COLOURS.rule },
  blue: { fill: COLOURS.paleBlue, stroke: COLOURS.blue },
  orange: { fill: COLOURS.paleOrange, stroke: COLOURS.orange },
  green: { fill: COLOURS.paleGreen, stroke: COLOURS.green },
  red: { fill: COLOURS.paleRed, stroke: COLOURS.red },
} as const;
