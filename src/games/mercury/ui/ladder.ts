import { computed, type ReadonlySignal } from '@preact/signals';
import { at } from '../../../engine/lists.ts';
import type { Ladder } from '../../../ui/ladder/ladder.ts';
import { number } from '../../../ui/language/numbers.ts';
import { VOYAGES, type Voyage } from '../data/voyages.ts';
import { type Setup, voyageSetup } from '../rules/setup.ts';
import { names } from './texts/names.ts';
import { voyageStories, voyageTexts } from './texts/voyages.ts';

/** "47.6" for a route problem, or what a captain did: "13 moves". */
export function describeMark({ best, teaching }: Voyage, captain = 0): string {
  if (!teaching) return number(best);
  return (teaching.rival ? voyageTexts.value.deliveries : names.value.moves)(at(teaching.captains, captain));
}

export const ladder: ReadonlySignal<Ladder<Setup>> = computed(() => {
  const { title, numbered, next, routeOf } = voyageTexts.value;
  const levels = [...VOYAGES].map(([id, voyage]) => {
    const [name = id, idea = ''] = voyageStories.value[id] ?? [];
    return {
      id,
      name,
      idea,
      aim: voyage.teaching ? describeMark(voyage) : routeOf(describeMark(voyage)),
      setup: voyageSetup(id),
    };
  });
  return { title, numbered, next, levels };
});
