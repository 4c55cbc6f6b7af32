import { type Setup, voyageSetup } from '../../rules/setup.ts';
import { think } from '../think.ts';

export async function shortSetup(size: number, seed: number): Promise<Setup> {
  return voyageSetup(await think('shortDeal', { size, seed }));
}
