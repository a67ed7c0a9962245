import { peakGrowthMb } from "../usage.ts";
import { APP, cpuPerCall, medianOf, send, withFreshServer } from "./client.ts";
import { TARGET_MB } from "./memory.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const BANK = "/v1/exports/coderunner.xml";

/** A light one, and the heaviest of each kind. Chinese text doubles the size of a string in memory. */
const EXPORTS = {
  "knight's package": "/v1/problems/knight/exports/icpc.zip",
  "drawing's test files, count=100": "/v1/problems/drawing/exports/tests.zip?count=100",
  "drawing's package, count=100": "/v1/problems/drawing/exports/icpc.zip?count=100",
  "seat's package, count=100": "/v1/problems/seat/exports/icpc.zip?count=100",
  "drawing for Hydro, count=48": "/v1/problems/drawing/exports/hydro.zip?count=48",
  "drawing's question, count=100": "/v1/problems/drawing/exports/coderunner.xml?count=100&lang=zh",
  "The default bank": BANK,
  "The heaviest bank": `${BANK}?count=100&lang=zh&problems=drawing,seat,bishops,valleys,is-valley,twostack`,
};

export async function benchExports(): Promise<void> {
  printHeader("Exports", ["Export", "Size, kB", "First request, ms", "Warm, ms", "Growth of peak memory, MB"]);
  for (const [name, path] of Object.entries(EXPORTS)) {
    await withFreshServer(APP, async (app) => {
      let first = 0;
      const growth = await peakGrowthMb(app.pid, async () => {
        first = await cpuPerCall(app, { path });
      });
      const warm = await medianOf(5, () => cpuPerCall(app, { path }));
      const size = (await send(app, { path })) / 1000;
      printRow([name, ...[size, first, warm].map(figure), against(TARGET_MB, growth, `${name}, MB`)]);
    });
  }
}
