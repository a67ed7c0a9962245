/**
 * Large bodies take turns, since eight at once would pass an isolate's 128 MB.
 *
 * Workers may end a request without running its `finally`, and one request can't do another's I/O. So nothing here is a
 * promise that another request settles: a waiting request polls with its own timer, and a place in the queue is a lease.
 */
import { ApiError } from "./errors.ts";

/** A body of this size or less never waits. */
export const SMALL_BODY_BYTES = 256 * 1024;

/** More than one, so that one slow connection holds nobody up. */
const TURNS_AT_ONCE = 2;
const POLL_MS = 10;
const MAX_WAIT_MS = 15_000;
const WAITING_LEASE_MS = 1000;
/** While others wait, a client that takes this long to send or fetch the next chunk loses its turn. */
const LEASE_MS = 8000;
const RETRY_SECONDS = 5;

export function busy(): ApiError {
  const detail = `The server is busy with other large requests. Try again in ${RETRY_SECONDS} s.`;
  return new ApiError("busy", detail, { headers: { "Retry-After": `${RETRY_SECONDS}` } });
}

/** Oldest first. The first few are being served. */
const queue: Turn[] = [];
const turns = new WeakMap<Request, Turn>();

export class Turn {
  /** Lets go of what a stalled client has in memory. Another request calls it, so it must do no I/O. */
  onLost: (() => void) | undefined;
  #expires = 0;

  /** Throws a 503 if the wait is too long. */
  static async take(request: Request): Promise<Turn> {
    const turn = new Turn();
    const deadline = Date.now() + MAX_WAIT_MS;
    for (;;) {
      turn.#expires = Date.now() + WAITING_LEASE_MS;
      if (!queue.includes(turn)) queue.push(turn);
      const expired = queue.indexOf(turn) >= TURNS_AT_ONCE && queue.find((other) => other.#expires < Date.now());
      if (expired) {
        expired.onLost?.();
        expired.end();
      }
      if (queue.indexOf(turn) < TURNS_AT_ONCE) break;
      if (Date.now() > deadline) {
        turn.end();
        throw busy();
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    turn.renew();
    turns.set(request, turn);
    return turn;
  }

  /** Gives a request's turn, if it has one, to the caller, who must end it. */
  static takeOver(request: Request): Turn | undefined {
    const turn = turns.get(request);
    turns.delete(request);
    return turn;
  }

  renew(): void {
    this.#expires = Date.now() + LEASE_MS;
  }

  end(): void {
    if (queue.includes(this)) queue.splice(queue.indexOf(this), 1);
  }
}
