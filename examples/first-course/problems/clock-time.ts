import { defineProblem, int, line } from "answerkey";

const two = int().with({ zeroPad: 2 });

export default defineProblem({
  id: "clock-time",
  title: "Hours, minutes and seconds",
  statement: "Read a length of time in seconds, and print it as `HH:MM:SS`.",
  input: [{ seconds: int(0, 359_999) }],
  output: [line("{h}:{m}:{s}", { h: two, m: two, s: two })],
  samples: [{ input: "32700", output: "09:05:00" }],
  solve: ({ seconds }) => ({ h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 }),
});
