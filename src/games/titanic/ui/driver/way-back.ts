import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import { fails, forecast } from '../../bots/forecast.ts';
import { STATIONS } from '../../data/liner.ts';
import { decode, encode } from '../../rules/actions.ts';
import { stationOf } from '../../rules/boats.ts';
import { classOfOfficer } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import type { Position } from '../../rules/state.ts';
import type { Option } from './rows.ts';

/**
 * Those whom an officer takes along on his way to another group, and cannot then bring back to any boat.
 * The row's own forecast ends where he meets that group, and a long column may be unable to turn there.
 */
export function strandedBy(view: Position, option: Option): number[] {
  const { actions, intents = [], cards, orders, outcome } = option;
  const errand = [...actions, ...intents.map(({ does }) => decode(does))].find(
    (action) => action?.type === 'fetch' && cards.includes(action.card),
  );
  const boat = view.boats.findLast(({ status }) => status === 'open');
  if (errand?.type !== 'fetch' || !boat || view.setup.drill) return [];
  const { card: officer, group } = errand;
  const taken = idsOf(
    view.cards.filter(
      (card) =>
        card.kind === classOfOfficer(officer) &&
        card.group !== group &&
        !outcome.lost.includes(card.id) &&
        (card.status === 'column' || at(option.forecast.courses, card.id).reached !== null),
    ),
  );
  if (taken.length === 0) return [];
  const does = encode({ type: 'lead', card: officer, goal: stationOf(boat), pace: 'together' });
  const { courses, end } = forecast(
    view,
    { actions, intents: [...orders.intents, { card: officer, does }] },
    { watched: [...cards, ...taken] },
  );
  const { halts, arrives } = at(courses, officer);
  // Others who stand in his way by then can still be moved.
  if (arrives === null && halts.at(-1)?.behind.length) return [];
  return taken.filter((id) => {
    const course = at(courses, id);
    const inTime = (course.arrives ?? NEVER) <= lastCall(end.duty, boat.id);
    return fails(course) || !inTime || course.at === null || !STATIONS.includes(course.at);
  });
}
