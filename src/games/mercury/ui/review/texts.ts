import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu, formRu } from '../../../../ui/language/numbers.ts';
import type { Mistake } from '../../bots/review/types.ts';
import type { Certificate } from '../../data/certificates.ts';
import { movesEn, movesRu } from '../texts/names.ts';
import { accusative, placeName, prepositional } from '../texts/places.ts';

function explainEn(mistake: Mistake): string {
  const cargo = ({ to }: Certificate): string => `the cargo for ${placeName(to)}`;
  if (mistake.type === 'leave') {
    return `You left ${cargo(mistake.certificate)} in ${placeName(mistake.certificate.from)}. It was worth taking.`;
  }
  const better = placeName(mistake.better);
  switch (mistake.type) {
    case 'start':
      return `You started in ${placeName(mistake.port)}. A better tour starts in ${better}.`;
    case 'course':
      return `You sailed for ${placeName(mistake.port)}. It was better to make for ${better}.`;
    case 'steering':
      return `You threw ${mistake.die} and strayed from the best way to ${better}.`;
    case 'sinking':
      return `You threw ${mistake.die} and stopped in the Bermuda Triangle. There was a safe way to ${better}.`;
    case 'stay':
      return `The ship lay in port. It was better to make for ${better}.`;
    case 'load':
      return `You took ${cargo(mistake.certificate)}. It was better to ${
        mistake.instead ? `take ${cargo(mistake.instead)}` : `leave it and make for ${better}`
      }.`;
  }
}

function explainRu(mistake: Mistake): string {
  const cargo = ({ to }: Certificate): string => `груз на ${accusative(to)}`;
  if (mistake.type === 'leave') {
    return `Вы оставили в ${prepositional(mistake.certificate.from)} ${cargo(mistake.certificate)}. Его стоило взять.`;
  }
  const better = accusative(mistake.better);
  switch (mistake.type) {
    case 'start':
      return `Вы начали в ${prepositional(mistake.port)}. Выгоднее было начать в ${prepositional(mistake.better)}.`;
    case 'course':
      return `Вы пошли на ${accusative(mistake.port)}. Выгоднее было идти на ${better}.`;
    case 'steering':
      return `Выпало ${mistake.die}, и судно отклонилось от лучшего пути на ${better}.`;
    case 'sinking':
      return `Выпало ${mistake.die}, и судно встало в Бермудском треугольнике. На ${better} был безопасный путь.`;
    case 'stay':
      return `Судно стояло в порту. Выгоднее было идти на ${better}.`;
    case 'load':
      return `Вы взяли ${cargo(mistake.certificate)}. Выгоднее было ${
        mistake.instead ? `взять ${cargo(mistake.instead)}` : `оставить его и идти на ${better}`
      }.`;
  }
}

export const reviewTexts = translated(
  {
    title: 'Review',
    working: 'Going over your run…',
    failed: 'This run could not be reviewed. The game itself is safe.',
    baseline: 'Best play',
    luck: 'Dice',
    decisions: 'Decisions',
    result: 'Your result',
    summary: 'Summary',
    cards: 'The summary and the costliest decisions',
    baselineNote: 'Average dice, best choices found',
    luckNote: (range: number) => `Up to ${movesEn(range)} either way is normal`,
    decisionsNote: (noise: number) => `By what you could see, ±${movesEn(noise)}`,
    luckVerdict: (luck: number) =>
      luck === 0
        ? 'The dice were even.'
        : `The dice ${luck > 0 ? 'cost' : 'saved'} you ${movesEn(Math.abs(luck))}.`,
    decisionsVerdict: (moves: number) => `Your decisions cost about ${movesEn(moves)}.`,
    clean: 'Whatever your decisions cost is within the review’s margin of error.',
    noFindings: 'No single decision stands out.',
    plot: 'Moves lost as the run went on',
    plotNote: 'The numbers mark the costliest decisions.',
    kinds: {
      start: 'Start port',
      course: 'Choice of port',
      steering: 'Detour',
      sinking: 'Shipwreck',
      leave: 'Cargo left',
      load: 'Cargo taken',
      stay: 'Idle in port',
    },
    move: (move: number) => `Move ${move}`,
    cost: (moves: number) => `about ${movesEn(moves)} lost`,
    risk: (percent: number) => `+${percent}% risk of being late`,
    certificates: (count: number) => `${countEn(count, 'certificate')} lost`,
    explain: explainEn,
    played: 'Your choice',
    better: 'Better',
    showFirst: 'See the costliest',
    tryFromHere: 'Try from here',
    practice: 'A practice run from that move, with the same dice. Your result stands.',
    back: 'Back to the result',
  },
  {
    title: 'Разбор',
    working: 'Разбираем партию…',
    failed: 'Разобрать партию не удалось. Сама она цела.',
    baseline: 'Лучшая игра',
    luck: 'Кубик',
    decisions: 'Решения',
    result: 'Ваш результат',
    summary: 'Итог',
    cards: 'Итог и самые дорогие решения',
    baselineNote: 'Средние броски, лучшие решения',
    luckNote: (range) => `Норма — до ${countRu(range, 'хода', 'ходов', 'ходов')} в обе стороны`,
    decisionsNote: (noise) => `По тому, что вам было видно, ±${movesRu(noise)}`,
    luckVerdict: (luck) =>
      luck === 0
        ? 'Кубик не помог и не помешал.'
        : `Кубик ${luck > 0 ? 'отнял' : 'сберёг'} ${movesRu(Math.abs(luck))}.`,
    decisionsVerdict: (moves) => `На решениях вы потеряли примерно ${movesRu(moves)}.`,
    clean: 'Потери на решениях — в пределах погрешности разбора.',
    noFindings: 'Явных промахов не нашлось.',
    plot: 'Как терялись ходы',
    plotNote: 'Цифрами отмечены самые дорогие решения.',
    kinds: {
      start: 'Порт старта',
      course: 'Выбор порта',
      steering: 'Крюк',
      sinking: 'Крушение',
      leave: 'Груз оставлен',
      load: 'Груз взят',
      stay: 'Простой',
    },
    move: (move) => `Ход ${move}`,
    cost: (moves) => `≈ ${moves} ${formRu(moves, 'лишний ход', 'лишних хода', 'лишних ходов')}`,
    risk: (percent) => `риск опоздать +${percent}\u00a0%`,
    certificates: (count) => `минус ${countRu(count, 'сертификат', 'сертификата', 'сертификатов')}`,
    explain: explainRu,
    played: 'Ваш выбор',
    better: 'Лучше',
    showFirst: 'Главный промах',
    tryFromHere: 'Переиграть отсюда',
    practice: 'Тренировка с этого хода, с теми же бросками. Ваш результат остаётся в силе.',
    back: 'К результату',
  },
);
