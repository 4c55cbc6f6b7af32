const SLICE_MILLISECONDS = 4;

/** Does jobs in short slices while the player looks round, so that no tap waits for them. Gives a way to stop. */
export function inSlices(jobs: readonly (() => unknown)[]): () => void {
  let next = 0;
  let timer = setTimeout(work, 100);
  function work(): void {
    const end = performance.now() + SLICE_MILLISECONDS;
    while (next < jobs.length && performance.now() < end) jobs[next++]?.();
    if (next < jobs.length) timer = setTimeout(work);
  }
  return () => clearTimeout(timer);
}
