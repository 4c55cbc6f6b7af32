import { range } from '../../../../engine/lists.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { passageTo } from '../../bots/steering.ts';
import { DOT_COUNT, PORTS } from '../../data/board.ts';
import { landings } from '../../rules/landings.ts';
import type { Setup } from '../../rules/setup.ts';

const SLICE_MILLISECONDS = 8;

/** Works out steering in short slices while the player looks round, so that no tap waits for it. Gives a way to stop. */
export function warmUp(setup: Setup): () => void {
  const jobs = [
    () => number(1000),
    ...range(DOT_COUNT).map((dot) => () => range(6).map((face) => landings(dot, face + 1))),
    ...PORTS.flatMap(({ dot }) => [() => passageTo(setup, dot), () => passageTo(setup, dot).route(0)]),
  ];
  let timer = setTimeout(work, 100);
  function work(): void {
    const end = performance.now() + SLICE_MILLISECONDS;
    while (jobs.length > 0 && performance.now() < end) jobs.shift()?.();
    if (jobs.length > 0) timer = setTimeout(work);
  }
  return () => clearTimeout(timer);
}
