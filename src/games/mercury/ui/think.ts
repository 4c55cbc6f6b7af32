import { thinker } from '../../../ui/thinking/think.ts';
import { adoptSteerings } from '../bots/steering.ts';
import type { Setup } from '../rules/setup.ts';

export const think = thinker('mercury', () => import('../bots/index.ts'));

/** Has the worker work out the steering. Until it answers, the page works out whatever it needs. */
export async function fetchSteerings(setup: Setup): Promise<void> {
  adoptSteerings(setup, await think('steerings', { setup }));
}
