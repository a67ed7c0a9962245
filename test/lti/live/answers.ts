import { LTI_VARS } from "./operator.ts";

/** The right output for each input, from the tool's own solve route. */
export function answersTo(toolUrl: string, problem: string, inputs: string[], query = ""): Promise<string[]> {
  const headers = {
    "Content-Type": "text/plain",
    Accept: "text/plain",
    Connection: "close",
    Authorization: `Bearer ${LTI_VARS.API_KEYS}`,
  };
  return Promise.all(
    inputs.map(async (body) => {
      const response = await fetch(`${toolUrl}/v1/problems/${problem}/solve${query}`, {
        method: "POST",
        headers,
        body,
      });
      if (!response.ok) throw new Error(await response.text());
      return response.text();
    }),
  );
}

/** The right outputs for the problem that ../edited-worker.ts adds. */
export function sumsOf(inputs: string[]): string[] {
  return inputs.map(
    (input) =>
      `${input
        .trim()
        .split(/\s/)
        .map(Number)
        .reduce((a, b) => a + b)}`,
  );
}
