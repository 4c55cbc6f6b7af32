import { range } from '../../../../engine/lists.ts';
import { type Setup, voyageSetup } from '../../rules/setup.ts';
import { SHORT_SIZES } from '../../rules/voyage.ts';
import { think } from '../think.ts';

export async function shortSetup(size: number, seed: number): Promise<Setup> {
  return voyageSetup(await think('shortDeal', { size, seed }));
}

/** The certificates of a voyage dealt from a seed, if it is of a size that the app deals. */
export function dealtSize({ voyage }: Setup): number | undefined {
  return SHORT_SIZES.find((size) => typeof voyage === 'object' && voyage.jobs.length === size);
}

/** Stands for any voyage of this size, in the set-up screen. A new run deals its own cards in their place. */
export function undealt(size: number): Setup {
  return voyageSetup({ start: 0, jobs: range(size).map((port) => [port, port + 1]), best: 1 });
}
