import type { CodeKind } from '../../../ui/code/kinds.ts';
import { DEFAULT_SETUP, isSolo, type Setup } from '../rules/setup.ts';

function kind(berths: Setup['berths'], first: number): CodeKind<Setup> {
  return {
    first,
    count: 50_000,
    covers: (setup) => isSolo(setup) && setup.berths === berths && !('drill' in setup),
    setup: () => ({ ...DEFAULT_SETUP, berths }),
  };
}

/** Released (docs/formats.md). */
export const codeKinds = [kind('standard', 600_000), kind('shuffled', 650_000)];
