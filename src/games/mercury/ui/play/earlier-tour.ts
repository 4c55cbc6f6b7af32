import { readSave } from '../../../../storage/reading.ts';
import type { Play } from '../../../../ui/loop/play.ts';
import { matchOf } from '../../../../ui/session/live-session.ts';
import type { MercuryPlay } from '../driver/types.ts';
import { callsOf } from '../plan/calls.ts';

/** "Sail this tour again": opens the planner on the calls of a saved run. */
export async function planEarlierTour(play: Play<MercuryPlay>, id: string): Promise<void> {
  const read = await readSave(id);
  const match = read.ok && matchOf(play.session.match.peek().rules, read.save);
  if (!match) return;
  const tours = callsOf(match);
  const plans = play.notes.peek().plans.map((plan, ship) => ({ ...plan, calls: tours[ship] ?? [] }));
  play.adjust({ plans, planning: true, tourOf: null });
}
