import type { WorkerMessage, WorkerRequest } from "./messages.ts";

export type Send = (message: WorkerMessage) => void;

/** Answers the page's requests, on the port that the frame hands over. */
export function serve(answer: (request: WorkerRequest, send: Send) => unknown): void {
  self.onmessage = ({ ports: [port] }) => {
    // With these, a program could flood the frame, or start threads without end.
    Object.assign(globalThis, { onmessage: null, postMessage: undefined, Worker: undefined });
    const send: Send = port.postMessage.bind(port);
    port.onmessage = async ({ data }) => {
      try {
        send({ reply: await answer(data, send) });
      } catch (error) {
        send({ fault: String(error) });
      }
    };
  };
}
