import { at } from '../../../../engine/lists.ts';
import { type Match, rewind } from '../../../../engine/match.ts';
import type { NewGame } from '../../../../ui/session/sessions.ts';
import type { RunFinding } from '../../bots/review/types.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { offersTo } from '../driver/questions.ts';
import { callAt, notesWithCalls } from '../plan/calls.ts';

/** A practice game that opens on a finding: at its move, with its ship in hand and the better port chosen. */
export function branchAt(
  match: Match<Mercury>,
  { index, ship, courses, mistake }: RunFinding,
): NewGame<Mercury> {
  const { rules, setup, seed, actions, state } = rewind(match, index);
  const view = rules.view(state);
  const tours = courses.map((course, id) => {
    if (course === null) return [];
    // The cargo in port is settled already, unless the finding is about it.
    const lying = at(view.ships, id);
    const settled = id === ship && 'certificate' in mistake ? [] : offersTo(view, lying);
    const leaves = settled.map(({ certificate }) => certificate.id);
    const present = leaves.length > 0 ? [callAt(lying.at, { leaves, byCard: true })] : [];
    return [...present, callAt(course, { byCard: true })];
  });
  return { setup, seed, actions, notes: { ...notesWithCalls(tours), ship }, practice: true };
}
