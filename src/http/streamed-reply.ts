import type { Body } from "../text/types.ts";
import { Turn } from "./turns.ts";

/**
 * A body of one chunk is sent whole, with its length. A longer one is a stream that makes a chunk only when the client
 * is ready for it, and that breaks the connection if a writer throws, so a cut answer never looks whole. The input stays
 * in memory meanwhile, so a large request keeps its turn.
 */
export function toBodyInit(body: Body, request: Request): BodyInit {
  if (typeof body === "string") return body;
  const chunks = body[Symbol.iterator]();
  const ahead = [chunks.next(), chunks.next()];
  return ahead[1].done ? (ahead[0].value ?? "") : streamOf(ahead, chunks, Turn.takeOver(request));
}

function streamOf(
  ahead: IteratorResult<Uint8Array>[],
  rest: Iterator<Uint8Array> | undefined,
  turn?: Turn,
): ReadableStream {
  if (turn) turn.onLost = () => (rest = undefined);
  const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    let isOver = true;
    try {
      const next = ahead.shift() ?? rest?.next();
      if (!next) throw new Error("The client stopped reading while other large requests waited.");
      if (next.done) controller.close();
      else controller.enqueue(next.value);
      isOver = Boolean(next.done);
    } finally {
      if (isOver) turn?.end();
      else turn?.renew();
    }
  };
  return new ReadableStream({ pull, cancel: () => turn?.end() }, { highWaterMark: 0 });
}
