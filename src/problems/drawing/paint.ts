import { CHUNK_BYTES } from "../../kit.ts";
import { listOf } from "../shared.ts";
import { type Scene, STACK_FIELDS } from "./solve.ts";

/** The lines of a stack: its two top ones, its two bottom ones, and then the rest by their height modulo 3. */
const LINES = ["  +---+", " /   /|", "+---+", "|   |/", "+---+ |", "|   |/|", "|   | +"];

const encoder = new TextEncoder();

/** The first four characters, as one little-endian store writes them. */
const packWord = (text: string): number => new DataView(encoder.encode(text).buffer).getInt32(0, true);

/** A line has five to seven characters, so two overlapping stores paint it. For each: where, and which four bytes. */
const STROKES = Int32Array.from(
  LINES.flatMap((line) => [line.search(/\S/), packWord(line.trimStart()), line.length - 4, packWord(line.slice(-4))]),
);

const BACKGROUND = 46;

/** Paints the picture in bands of lines, top first, so that it is never whole in memory. `lineEnd` follows each line. */
export function* paintBands(scene: Scene, lineEnd: string): Generator<Uint8Array> {
  const stride = scene.width + lineEnd.length;
  const linesPerBand = Math.floor(CHUNK_BYTES / stride);
  for (const [number, members] of stacksByBand(scene, linesPerBand).entries()) {
    const highest = scene.height - 1 - number * linesPerBand;
    const lowest = Math.max(0, highest + 1 - linesPerBand);
    const band = new Uint8Array((highest + 1 - lowest) * stride).fill(BACKGROUND);
    for (let index = 0; index < lineEnd.length; index++) {
      for (let at = scene.width + index; at < band.length; at += stride) band[at] = lineEnd.charCodeAt(index);
    }
    paintStacks(new DataView(band.buffer), stride, scene.stacks, members, highest, lowest);
    yield band;
  }
}

/** For each band, the stacks that show in it: furthest first, so that nearer ones paint over them. */
function stacksByBand({ height, stacks }: Scene, linesPerBand: number): number[][] {
  const bands = listOf(Math.ceil(height / linesPerBand), (): number[] => []);
  const bandOf = (y: number): number => Math.max(0, Math.floor((height - 1 - y) / linesPerBand));
  for (let index = stacks.length - STACK_FIELDS; index >= 0; index -= STACK_FIELDS) {
    const last = bandOf(stacks[index + 3]);
    for (let band = bandOf(stacks[index + 2]); band <= last; band++) bands[band].push(index);
  }
  return bands;
}

function paintStacks(
  band: DataView,
  stride: number,
  stacks: Int16Array,
  members: number[],
  highest: number,
  lowest: number,
): void {
  const strokes = STROKES;
  for (const index of members) {
    const x = stacks[index];
    const base = stacks[index + 1];
    const top = stacks[index + 2];
    const last = Math.max(stacks[index + 3], lowest);
    for (let y = Math.min(top, highest); y >= last; y--) {
      const line = 4 * (top - y < 2 ? top - y : y - base < 2 ? 2 + y - base : 4 + ((y - base) % 3));
      const at = (highest - y) * stride + x;
      band.setInt32(at + strokes[line], strokes[line + 1], true);
      band.setInt32(at + strokes[line + 2], strokes[line + 3], true);
    }
  }
}

/** No character of a picture needs a JSON escape, so its lines go between quotes as they are. */
export function* paintJson(scene: Scene): Generator<Uint8Array> {
  const opening = encoder.encode('{"lines":["');
  let linesLeft = scene.height;
  for (const band of paintBands(scene, '","')) {
    const isFirst = linesLeft === scene.height;
    linesLeft -= band.length / (scene.width + 3);
    if (linesLeft === 0) band.set(encoder.encode('"]}'), band.length - 3);
    const chunk = isFirst ? new Uint8Array(opening.length + band.length) : band;
    if (isFirst) {
      chunk.set(opening);
      chunk.set(band, opening.length);
    }
    yield chunk;
  }
}
