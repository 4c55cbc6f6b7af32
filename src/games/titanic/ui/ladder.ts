import { computed, type ReadonlySignal } from '@preact/signals';
import type { Ladder } from '../../../ui/ladder/ladder.ts';
import { DEFAULT_SETUP, type Setup } from '../rules/setup.ts';
import { describeSetup } from './texts/setup.ts';

export const ladder: ReadonlySignal<Ladder<Setup>> = computed(() => {
  const name = describeSetup(DEFAULT_SETUP);
  const levels = [{ id: 'night', name, idea: '', aim: '', setup: DEFAULT_SETUP }];
  return { title: name, numbered: String, next: name, levels };
});
