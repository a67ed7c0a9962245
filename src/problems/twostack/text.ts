import { type Body, CHUNK_BYTES } from "../../kit.ts";
import type { Operations } from "./solve.ts";

const [SPACE, LF] = [32, 10];

function* spaceOut(operations: Operations): Generator<Uint8Array> {
  for (let from = 0; from < operations.length; from += CHUNK_BYTES / 2) {
    const part = operations.subarray(from, from + CHUNK_BYTES / 2);
    const chunk = new Uint8Array(2 * part.length).fill(SPACE);
    for (let index = 0; index < part.length; index++) chunk[2 * index] = part[index];
    if (from + part.length === operations.length) chunk[chunk.length - 1] = LF;
    yield chunk;
  }
}

export function writeText(operations: Operations): Body {
  return operations.length > 0 ? spaceOut(operations) : "0\n";
}

export function writeJson(operations: Operations): string {
  return `{"sortable":${operations.length > 0},"operations":"${new TextDecoder().decode(operations)}"}`;
}
