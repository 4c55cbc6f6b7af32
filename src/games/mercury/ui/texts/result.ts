import type { Summary } from '../../../../engine/rules.ts';
import { levelTitle, starText } from '../../../../ui/ladder/ladder.ts';
import { translated } from '../../../../ui/language/language.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { certificateCount, isSolo, type Setup } from '../../rules/setup.ts';
import { bestOf } from '../../rules/voyage.ts';
import { ladder } from '../ladder.ts';
import { movesEn, movesRu, names } from './names.ts';
import { voyageTexts } from './voyages.ts';

export const resultTexts = translated(
  {
    partial: ({ achieved, goal, turn }: Summary) =>
      `${number(achieved)} of ${number(goal)} in ${movesEn(turn)}`,
    rounds: ({ finished, turn }: Summary) => (finished ? `Ended in round ${turn}` : `Round ${turn}`),
    wins: (name: string) => `${name} wins`,
    shared: (winners: readonly string[]) => `A tie: ${winners.join(', ')}`,
    toNextRank: (moves: number, rank: string) => `${movesEn(moves)} fewer would make it “${rank}”.`,
    topRank: (spare: number) =>
      spare > 0 ? `The top rank, with ${movesEn(spare)} to spare.` : 'The top rank, on the very last move.',
    incomplete: 'A rank needs every certificate to count.',
    noColumn: 'The book’s tables have no column for this set-up.',
    review: 'Review',
    cash: (cash: number) => `Cash: ${number(cash)}`,
    watchPar: 'Watch par',
    parNote:
      'The computer’s voyage on your deal and your dice. Sailing its tour is practice: your result stands.',
    parReplay: 'Watch the replay',
    parTour: 'Practise its tour',
    tourAgain: 'Sail this tour again',
  },
  {
    partial: ({ achieved, goal, turn }) => `${number(achieved)} из ${number(goal)} за ${movesRu(turn)}`,
    rounds: ({ finished, turn }) => (finished ? `Сыграно кругов: ${turn}` : `Круг ${turn}`),
    wins: (name) => `Побеждает ${name}`,
    shared: (winners) => `Ничья: ${winners.join(', ')}`,
    toNextRank: (moves, rank) => `На ${movesRu(moves)} меньше — и было бы «${rank}».`,
    topRank: (spare) =>
      spare > 0 ? `Высшее звание, с запасом в ${movesRu(spare)}.` : 'Высшее звание — ход в ход.',
    incomplete: 'Звание дают, только если в зачёт пошли все сертификаты.',
    noColumn: 'За такую партию звание не присваивается.',
    review: 'Разбор',
    cash: (cash) => `Касса: ${number(cash)}`,
    watchPar: 'Эталон',
    parNote:
      'Так компьютер прошёл ваш расклад с вашими бросками. Пройти его маршрут — тренировка: ваш результат остаётся в силе.',
    parReplay: 'Смотреть повтор',
    parTour: 'Пройти его маршрут',
    tourAgain: 'Повторить маршрут',
  },
);

/** "161 moves", or "Route 47.6" where the route is what counts. */
export function describeRun(setup: Setup, summary: Summary): string {
  const [missing, length = 0] = summary.score ?? [];
  if (!isSolo(setup))
    return setup.voyage && summary.finished
      ? voyageTexts.value.deliveries(summary.achieved)
      : resultTexts.value.rounds(summary);
  if (missing !== 0) return resultTexts.value.partial(summary);
  return bestOf(setup) ? voyageTexts.value.routeOf(number(length)) : names.value.moves(summary.turn);
}

export function describeResult(setup: Setup, summary: Summary): string {
  const run = describeRun(setup, summary);
  return summary.stars ? `${starText(summary.stars)} ${run}` : run;
}

export function describeSetup(setup: Setup): string {
  const texts = names.value;
  const count = certificateCount(setup);
  if (setup.voyage)
    return (
      levelTitle(ladder.value, typeof setup.voyage === 'string' ? setup.voyage : undefined) ??
      joined(voyageTexts.value.short, texts.certificates(count))
    );
  const fresh = setup.deal === 'fresh';
  const colours = setup.colours.map((colour) => texts.colourCounted[colour]).join(', ');
  return joined(
    texts.variants[setup.variant],
    setup.target !== null && number(setup.target),
    fresh || setup.colours.length === 4
      ? texts.certificates(count)
      : `${texts.certificates(count)} (${colours})`,
    fresh && texts.freshDeal,
    !isSolo(setup) && texts.players(setup.seats.length),
    setup.shipsEach > 1 && texts.twoShips,
    setup.conditions.length === 5
      ? texts.allConditions
      : setup.conditions.map((id) => texts.conditions[id]).join(', '),
  );
}
