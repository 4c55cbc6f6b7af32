import type { Save } from '../../storage/save.ts';
import { leavesTrace } from '../../storage/traces.ts';

/** `record`: a result leaves Records. `stars`: they stay. `day` and `dice`: an attempt that counts can no longer be finished. */
export type DeletingCost = 'record' | 'dailyRecord' | 'stars' | 'day' | 'dice';

/** What deleting a game takes besides the game. `practice` is the mark as the list shows it. */
export function costOfDeleting(save: Save, practice: boolean): DeletingCost | null {
  if (practice || !leavesTrace(save)) return null;
  const { summary, day, rival } = save;
  if (summary.stars) return 'stars';
  if (summary.finished) return summary.score && (day ? 'dailyRecord' : 'record');
  // Dice of the player's own never come up again, so only a shared deal can be missed.
  return day ? 'day' : rival && 'dice';
}
