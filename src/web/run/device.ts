const WINDOW_MS = 100;
const BATCH = 20_000;
/** What a laptop of 2020 does in that time. */
const REFERENCE_BATCHES = 1500;
const MAX_SLOWDOWN = 8;

/** How many times slower than that laptop this device is now, from 1 up. It holds the page for a tenth of a second. */
export function measureSlowdown(): number {
  const cells = new Int32Array(1024);
  let batches = 0;
  for (const end = performance.now() + WINDOW_MS; performance.now() < end; batches++) {
    for (let step = 0; step < BATCH; step++) cells[step & 1023] = (cells[(step * 7) & 1023] + step) % 1_000_003;
  }
  return Math.min(Math.max(REFERENCE_BATCHES / batches, 1), MAX_SLOWDOWN);
}
