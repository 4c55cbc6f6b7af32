import { at, range } from '../../../../engine/lists.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import type { Course } from '../../bots/courses.ts';
import type { Forecast } from '../../bots/forecast.ts';
import type { Place } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import { isAboard } from '../../rules/cards.ts';
import { isDark, lastCall } from '../../rules/darkness.ts';
import type { Position } from '../../rules/state.ts';
import { listCards, partyName, whereName } from '../texts/names.ts';
import { rowTexts } from '../texts/rows.ts';
import type { Topic } from '../texts/rules.ts';
import { timelineTexts } from '../texts/timeline.ts';

interface Entry {
  /** A word for the strip, and a sentence. */
  readonly words: readonly string[];
  readonly topic: Topic;
}

type SquareName = keyof typeof SQUARES;

const SQUARE_NAMES = Object.keys(SQUARES) as SquareName[];
const SQUARES_BY_TURN = range(SQUARES.last + 1).map((turn) =>
  SQUARE_NAMES.filter((name) => SQUARES[name] === turn),
);

function topicOf(name: SquareName): Topic {
  if (name === 'turbine' || name === 'steamEngine' || name === 'watchEnds') return 'duty';
  if (name === 'carpathia' || name === 'last') return 'carpathia';
  return SQUARES[name] >= SQUARES.sinking ? 'sinking' : 'squares';
}

/** A turn's last call, darkness and event square. */
export function entriesOf(view: Position, { end: { duty } }: Forecast, turn: number): Entry[] {
  const texts = timelineTexts.value;
  const settled = (name: SquareName): boolean =>
    name === 'turbine' || name === 'steamEngine'
      ? view.duty !== 'open'
      : name === 'watchEnds' && duty.startsWith('missed');
  const squares = (SQUARES_BY_TURN[turn] ?? []).filter((name) => !settled(name));
  const boats = view.boats.filter(({ id, status }) => status === 'open' && lastCall(duty, id) === turn);
  return [
    ...boats.map(({ id }): Entry => ({ words: texts.lastCall(id + 1), topic: 'boats' })),
    ...(isDark(duty, turn) ? [{ words: texts.dark, topic: 'duty' } as const] : []),
    ...squares.map((name) => ({ words: texts.squares[name], topic: topicOf(name) })),
  ];
}

/** One turn of a forecast in words: all that the board shows of it. */
export function describeTurn(view: Position, ahead: Forecast, turn: number): string {
  const texts = timelineTexts.value;
  function told(
    placeOf: (course: Readonly<Course>) => Place | null | undefined | false,
    say: (who: string, where: string, ids: number[]) => string,
  ): string[] {
    const byPlace = new Map<string, number[]>();
    for (const [id, course] of ahead.courses.entries()) {
      const place = isAboard(at(view.cards, id)) && placeOf(course);
      if (typeof place === 'number')
        byPlace.set(whereName(place), [...(byPlace.get(whereName(place)) ?? []), id]);
    }
    return [...byPlace].map(([where, ids]) => {
      const sentence = say(listCards(view, ids), where, ids);
      return ids.every((id) => turn < at(ahead.doubt, id)) ? sentence : texts.maybe(sentence);
    });
  }
  const haltOf = ({ halts }: Readonly<Course>): Course['halts'][number] | undefined =>
    halts.find((halt) => halt.turn === turn && halt.behind.length > 0);
  const sentences = [
    ...entriesOf(view, ahead, turn).map(({ words }) => at(words, 1)),
    ...told(({ lost }) => lost?.turn === turn && lost.place, texts.lost),
    ...told(({ strays }) => strays?.turn === turn && strays.place, texts.strays),
    ...told(
      (course) => haltOf(course)?.place,
      (who, where, ids) => {
        const behind = ids.flatMap((id) => haltOf(at(ahead.courses, id))?.behind ?? []);
        const others = behind.filter((id) => !ids.includes(id));
        return `${capitalised(who)}: ${rowTexts.value.stuck(partyName(view, others.length > 0 ? others : behind), where)}`;
      },
    ),
    ...told((course) => course.bound && course.arrives === turn && course.at, texts.arrives),
  ];
  return `${(sentences.length > 0 ? sentences : [texts.quiet]).join('. ')}.`;
}
