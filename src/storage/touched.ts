import { isRecord } from '../engine/unchecked.ts';
import type { Save } from './save.ts';

/** The play loop's journal marks every decision, also a plan that has not reached the log yet. */
export function hasDecisions({ notes: { journal } }: Save): boolean {
  return isRecord(journal) && Array.isArray(journal.marks) && journal.marks.length > 0;
}

/** Whether the player has done anything in it. Practice may be opened in the middle of another run's log. */
export function isTouched(save: Save): boolean {
  const { actions, practice, createdAt, updatedAt } = save;
  return hasDecisions(save) || (actions.length > 0 && !(practice && createdAt === updatedAt));
}
