import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import { fails, forecast, type Orders } from '../../bots/forecast.ts';
import { STATIONS } from '../../data/liner.ts';
import { decode, encode } from '../../rules/actions.ts';
import { stationOf } from '../../rules/boats.ts';
import { classOfOfficer } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import type { Position } from '../../rules/state.ts';
import type { Option } from './rows.ts';

/** Those of the party whom its officer could not bring back to the last boat, after these orders. */
export function missingBoats(
  view: Position,
  orders: Orders,
  officer: number,
  party: readonly number[],
): number[] {
  const boat = view.boats.findLast(({ status }) => status === 'open');
  if (!boat || view.setup.drill || party.length === 0) return [];
  const does = encode({ type: 'lead', card: officer, goal: stationOf(boat), pace: 'together' });
  const intents = [...orders.intents, { card: officer, does }];
  const sent = view.cards.filter(
    ({ id }) => id === view.commander && at(view.cards, officer).status === 'waiting',
  );
  const { courses, end } = forecast(
    view,
    { ...orders, intents },
    { watched: [...idsOf(sent), officer, ...party] },
  );
  const { halts, arrives } = at(courses, officer);
  // Others who stand in his way by then can still be moved.
  if (arrives === null && halts.at(-1)?.behind.length) return [];
  return party.filter((id) => {
    const course = at(courses, id);
    const inTime = (course.arrives ?? NEVER) <= lastCall(end.duty, boat.id);
    return fails(course) || !inTime || course.at === null || !STATIONS.includes(course.at);
  });
}

/**
 * Those whom an officer takes along on his way to another group, and cannot then bring back. The row's own
 * forecast ends where he meets that group, and a long column may be unable to turn there.
 */
export function strandedBy(view: Position, option: Option): number[] {
  const { actions, intents = [], cards, orders, outcome } = option;
  const errand = [...actions, ...intents.map(({ does }) => decode(does))].find(
    (action) => action?.type === 'fetch' && cards.includes(action.card),
  );
  if (errand?.type !== 'fetch') return [];
  const taken = view.cards.filter(
    ({ id, kind, group, status }) =>
      kind === classOfOfficer(errand.card) &&
      group !== errand.group &&
      !outcome.lost.includes(id) &&
      (status === 'column' || at(option.forecast.courses, id).reached !== null),
  );
  return missingBoats(view, orders, errand.card, idsOf(taken));
}
