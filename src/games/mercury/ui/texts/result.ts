import type { Summary } from '../../../../engine/rules.ts';
import { translated } from '../../../../ui/language/language.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import { movesEn, movesRu, names } from './names.ts';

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

export function describeResult(setup: Setup, summary: Summary): string {
  if (!isSolo(setup)) return resultTexts.value.rounds(summary);
  return summary.score?.[0] === 0 ? names.value.moves(summary.turn) : resultTexts.value.partial(summary);
}
