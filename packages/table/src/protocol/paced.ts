/** Told how much of a long task is done. `done` only rises, and ends at `total`. */
export type OnProgress = (done: number, total: number) => void;

const STRETCH_MS = 50;

/** Goes through work that may take seconds, and lets the page draw meanwhile. */
export async function* paced<T>(steps: readonly T[], onProgress?: OnProgress): AsyncGenerator<T> {
  let rested = performance.now();
  for (const [index, step] of steps.entries()) {
    yield step;
    onProgress?.(index + 1, steps.length);
    if (performance.now() - rested < STRETCH_MS) continue;
    await new Promise((wake) => setTimeout(wake));
    rested = performance.now();
  }
}

export const numbersUpTo = (last: number): number[] =>
  Array.from({ length: last + 1 }, (_, i) => i);

/** One progress for several passes, whose steps differ in size. Tell it of each step's work. */
export function tally(total: number, onProgress?: OnProgress): (work: number) => void {
  let done = 0;
  return (work) => onProgress?.((done += work), total);
}
