import { pick, shuffled, stream } from '../../../engine/chance.ts';
import type { Report } from '../../../engine/tasks.ts';
import { bookCertificates, COLOURS } from '../data/certificates.ts';
import type { Job, RouteProblem } from '../data/voyages.ts';
import { DEFAULT_SETUP, type Setup, voyageSetup } from '../rules/setup.ts';
import { SHORT_SIZES } from '../rules/voyage.ts';
import { exactSearch, firstStage, nearestFirst } from './best-route.ts';

/** Nearest-first must be this much longer than the best, so that every deal rewards a plan. */
const LEAST_LOSS = 1.15;

/** A task. Released: daily runs and codes depend on every draw made here. */
export function shortDeal(
  { size, seed }: { readonly size: number; readonly seed: number },
  report?: Report,
): RouteProblem {
  const draw = stream(seed, 'short', size);
  for (;;) {
    // A worker that stays silent is taken to be stuck.
    report?.(0);
    const cards = shuffled(bookCertificates(pick(COLOURS, draw)), draw).slice(0, size);
    const jobs = cards.map(({ from, to }): Job => [from, to]);
    const [start] = pick(jobs, draw);
    const best = Math.round(exactSearch(jobs).rest(firstStage(start, jobs)) * 1000) / 1000;
    if (nearestFirst(start, jobs) > best * LEAST_LOSS + 0.01) return { start, jobs, best };
  }
}

/** A task. The full thirty come last on every day, since the first release dealt nothing else. */
export function dailySetups(
  { seed, weekday }: { readonly seed: number; readonly weekday: number },
  report?: Report,
): Setup[] {
  const size = SHORT_SIZES[weekday];
  const full: Setup = { ...DEFAULT_SETUP, deal: 'fresh' };
  return size ? [voyageSetup(shortDeal({ size, seed }, report)), full] : [full];
}
