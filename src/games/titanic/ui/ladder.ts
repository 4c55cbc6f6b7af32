import { computed, type ReadonlySignal } from '@preact/signals';
import { at } from '../../../engine/lists.ts';
import type { Ladder } from '../../../ui/ladder/ladder.ts';
import { DRILL_IDS, DRILLS, type Drill, type Mark } from '../data/drills.ts';
import { DEFAULT_SETUP, type Setup } from '../rules/setup.ts';
import { drillStories, drillTexts } from './texts/drills.ts';
import { playTexts } from './texts/play.ts';

/** "4 of 4 by turn 9" */
export function describeMark({ cards }: Drill, [count, turn]: Mark): string {
  return drillTexts.value.mark(playTexts.value.outOf(count, cards.length), turn);
}

export const ladder: ReadonlySignal<Ladder<Setup>> = computed(() => {
  const { title, numbered, next } = drillTexts.value;
  const levels = DRILL_IDS.map((id) => {
    const [name, idea] = drillStories.value[id];
    const aim = describeMark(DRILLS[id], at(DRILLS[id].marks, 0));
    return { id, name, idea, aim, setup: { ...DEFAULT_SETUP, drill: id } };
  });
  return { title, numbered, next, levels };
});
