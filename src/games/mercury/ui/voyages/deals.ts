import { at } from '../../../../engine/lists.ts';
import { DEFAULT_SETUP, type Setup, voyageSetup } from '../../rules/setup.ts';
import { think } from '../think.ts';

/** The daily run's certificates from Monday to Saturday. */
export const SHORT_SIZES = [6, 7, 8, 9, 10, 12];

const FULL_DAILY: Setup = { ...DEFAULT_SETUP, deal: 'fresh' };

export async function shortSetup(size: number, seed: number): Promise<Setup> {
  return voyageSetup(await think('shortDeal', { size, seed }));
}

/** The first release dealt the full thirty on every day. */
export async function dailySetups(seed: number, weekday: number): Promise<Setup[]> {
  return weekday < SHORT_SIZES.length
    ? [await shortSetup(at(SHORT_SIZES, weekday), seed), FULL_DAILY]
    : [FULL_DAILY];
}
