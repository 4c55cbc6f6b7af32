import { at } from '../../../../engine/lists.ts';
import type { Forecast } from '../../bots/forecast.ts';
import { BOATS } from '../../data/boats.ts';
import { type Place, POOP } from '../../data/liner.ts';
import { isAboard } from '../../rules/cards.ts';
import { drillOf } from '../../rules/drill.ts';
import type { GameEvent } from '../../rules/events.ts';
import { wayBetween } from '../../rules/paths.ts';
import type { Position } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { obstacleOf } from '../../rules/walking.ts';
import { type Marks, NO_MARKS } from '../board/Marks.tsx';
import type { OrderQuestion } from '../driver/questions.ts';
import type { Option } from '../driver/rows.ts';

function placesOf(view: View, ids: readonly number[]): Place[] {
  return ids
    .map((id) => at(view.cards, id))
    .filter(isAboard)
    .map(({ place }) => place);
}

/** The way that each of these cards would take. An officer's stands for his column's. */
function waysOf(view: View, { events, courses }: Forecast, cards: readonly number[]): Place[][] {
  const ways = new Map(
    cards
      .map((id) => at(view.cards, id))
      .flatMap(({ id, status, place }) => (status === 'free' ? [[id, [place]]] : [])),
  );
  for (const event of events) {
    if (event.type !== 'moved' || event.turn > (at(courses, event.card).released ?? event.turn)) continue;
    ways.get(event.card)?.push(...wayBetween(event.gait, event.turn, event.from, event.to).slice(1));
  }
  return [...ways.values()].filter((way) => way.length > 1);
}

/** With nobody in question, a drill points out the cards that it is about. */
export function restingMarks({ setup }: View): Marks {
  return { ...NO_MARKS, cards: drillOf(setup)?.cards ?? [] };
}

export function marksFor(
  view: View,
  ahead: Forecast,
  question: OrderQuestion | null,
  option: Option | null,
): Marks {
  const blocked = view.cards.filter((card) => isAboard(card) && card.blocked > 0);
  const obstacles = blocked.flatMap((card) => obstacleOf(view, card)?.places ?? []);
  if (!question) return { ...NO_MARKS, obstacles };
  const { subject, options } = question;
  const picked = option?.order?.type === 'choose' ? [option.order.card] : option?.cards;
  const cards = picked ?? (subject.type === 'duty' ? [] : subject.cards);
  const previewed = option
    ? [...option.cards, ...(option.help ?? []).flatMap((help) => help.cards)]
    : subject.type === 'warning'
      ? cards
      : [];
  const others = view.cards
    .map(({ id }) => id)
    .filter((id) => at(ahead.courses, id).bound && !previewed.includes(id));
  return {
    cards: cards.length > 0 ? cards : restingMarks(view).cards,
    preview: waysOf(view, ahead, previewed),
    ways: view.choice ? [] : waysOf(view, ahead, others),
    targets:
      subject.type === 'hand'
        ? options.flatMap(({ order }) => (order?.type === 'move' ? [order.to] : []))
        : [],
    obstacles,
  };
}

/** The same marks on a future turn, with who is lost by then and who is stuck behind whom. */
export function futureMarks(now: Marks, { courses, doubt }: Forecast, frame: Position): Marks {
  const { turn } = frame;
  const ids = frame.cards.map(({ id }) => id);
  const halts = courses.map((course) =>
    course.halts.find((halt) => halt.turn === turn && halt.behind.length > 0),
  );
  const future = {
    lost: ids.filter((id) => (at(courses, id).lost?.turn ?? turn + 1) <= turn),
    stuck: ids.filter((id) => halts[id]),
    unsure: ids.filter((id) => at(doubt, id) <= turn),
  };
  return {
    ...now,
    targets: [],
    obstacles: placesOf(
      frame,
      halts.flatMap((halt) => halt?.behind ?? []),
    ),
    future,
  };
}

/** What a future turn adds to the places in view: where someone is lost on it, and the cards in question. */
export function futureFocus({ courses }: Forecast, frame: Position, marks: Marks): Place[] {
  return [
    ...courses.flatMap(({ lost }) => (lost?.turn === frame.turn ? [lost.place] : [])),
    ...placesOf(frame, marks.cards),
  ];
}

/** The places that the camera keeps in view: the question's, or else wherever things are happening. */
export function focusFor(view: View, marks: Marks, events: readonly GameEvent[]): Place[] {
  const boat = view.choice && 'boat' in view.choice ? view.choice.boat : view.loading;
  const station = boat === null ? [] : [at(BOATS, boat).station];
  const pointed = [...placesOf(view, marks.cards), ...marks.preview.flat(), ...marks.targets];
  // Until a way is on show, a drill's own cards are kept in view too.
  const about = marks.preview.length > 0 ? [] : placesOf(view, restingMarks(view).cards);
  if (pointed.length > 0) return [...pointed, ...about];
  const moved = events.flatMap((event) => (event.type === 'moved' ? [event.to] : []));
  const busy = [...station, ...moved, ...marks.obstacles];
  return busy.length > 0
    ? busy
    : [...placesOf(view, view.commander === null ? [] : [view.commander]), POOP].slice(0, 1);
}
