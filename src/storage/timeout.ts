const STEPS = 4;

/**
 * Like `setTimeout`, but time in which nothing could run hardly counts. A phone suspends the whole
 * process, and a single timer would fire on return, ahead of the answer that it waits for.
 * The result cancels it.
 */
export function setRunningTimeout(expire: () => void, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(steps: number): void {
    timer = setTimeout(steps > 1 ? () => wait(steps - 1) : expire, milliseconds / STEPS);
  }
  wait(STEPS);
  return () => clearTimeout(timer);
}
