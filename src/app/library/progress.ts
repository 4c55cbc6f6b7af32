import type { OnProgress } from '../../storage/files/check-run.ts';

/** Milliseconds of work between chances to draw and to take a tap. */
const SLICE = 24;

/** Reports progress from 0 to 1, and lets the page breathe. */
export function breathing(show: (progress: number) => void): OnProgress {
  let breathed = performance.now();
  return async (done, total) => {
    if (performance.now() - breathed < SLICE) return;
    show(done / total);
    await new Promise((resolve) => setTimeout(resolve));
    breathed = performance.now();
  };
}
