import { at } from '../../../../engine/lists.ts';
import { forecast } from '../../bots/forecast.ts';
import { BOATS } from '../../data/boats.ts';
import { type Place, POOP } from '../../data/liner.ts';
import { isAboard, waitingIn } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import { goalsOf, obstacleOf } from '../../rules/walking.ts';
import type { Marks } from '../board/Marks.tsx';
import type { Option } from '../driver/options.ts';
import type { OrderQuestion } from '../driver/questions.ts';
import { warningsIn } from './describe-stop.ts';

function placesOf(view: View, ids: readonly number[]): Place[] {
  return ids
    .map((id) => at(view.cards, id))
    .filter(isAboard)
    .map(({ place }) => place);
}

export function standingWays(view: View): Marks['ways'] {
  const bound = view.cards.filter((card) => card.status === 'free' && goalsOf(view, card));
  return view.choice ? [] : forecast(view, [], idsOf(bound)).journeys.map(({ way }) => way);
}

/** The cards that an order goes to meet. */
function soughtBy(view: View, option: Option | null): number[] {
  const action = option?.actions[0];
  if (action?.type === 'fetch') return idsOf(waitingIn(view, action.group));
  return action?.type === 'brief' ? [action.officer] : [];
}

export function marksFor(
  view: View,
  question: OrderQuestion | null,
  option: Option | null,
  ways: Marks['ways'],
  stopped: boolean,
): Marks {
  const blocked = view.cards.filter((card) => isAboard(card) && card.blocked > 0);
  const asked = question?.subject.type === 'duty' ? option?.cards : question?.subject.cards;
  const warned = stopped ? warningsIn(view).flatMap(({ cards }) => cards) : [];
  const moves = (question?.options ?? []).flatMap(({ actions: [action] }) =>
    action?.type === 'move' ? [action.to] : [],
  );
  return {
    ways,
    cards: [...(asked ?? warned), ...soughtBy(view, option)],
    preview: option?.forecast?.journeys.map(({ way }) => way) ?? [],
    targets: moves,
    obstacles: blocked.flatMap((card) => obstacleOf(view, card)?.places ?? []),
  };
}

/** The places that the camera keeps in view: the question's, or else wherever things are happening. */
export function focusFor(view: View, marks: Marks, events: readonly GameEvent[]): Place[] {
  const boat = view.choice && 'boat' in view.choice ? view.choice.boat : view.loading;
  const station = boat === null ? [] : [at(BOATS, boat).station];
  const pointed = [...placesOf(view, marks.cards), ...marks.preview.flat(), ...marks.targets];
  if (pointed.length > 0) return pointed;
  const moved = events.flatMap((event) => (event.type === 'moved' ? [event.to] : []));
  const busy = [...station, ...moved, ...marks.obstacles];
  return busy.length > 0
    ? busy
    : [...placesOf(view, view.commander === null ? [] : [view.commander]), POOP].slice(0, 1);
}
