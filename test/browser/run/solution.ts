import { strFromU8, unzipSync } from "fflate";

/** A problem's Python solution, as its exports ship it. */
export async function shippedSolution(origin: string, id: string): Promise<string> {
  const zip = await (await fetch(`${origin}/v1/problems/${id}/exports/icpc.zip?count=3`)).arrayBuffer();
  const files = unzipSync(new Uint8Array(zip), { filter: ({ name }) => name.includes("submissions/accepted/") });
  return strFromU8(Object.values(files)[0]);
}
