import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';
import type { Mistake } from '../../bots/review/types.ts';
import type { Certificate } from '../../data/certificates.ts';
import { movesEn, movesRu } from '../texts/names.ts';
import { accusative, placeName, prepositional } from '../texts/places.ts';

function explainEn(mistake: Mistake): string {
  const cargo = ({ to }: Certificate): string => `the cargo for ${placeName(to)}`;
  if (mistake.type === 'leave') {
    return `You left ${cargo(mistake.certificate)} in ${placeName(mistake.certificate.from)}. It was worth taking.`;
  }
  if (mistake.type === 'blind') {
    return `You sailed on without seeing the piles, the nearest in ${placeName(mistake.port)}. Ask the broker: a tour can be planned only from cards face up.`;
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
  if (mistake.type === 'blind') {
    return `Вы шли, не открывая стопок; ближайшая — в ${prepositional(mistake.port)}. Спросите брокера: маршрут строят по открытым картам.`;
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
    projected: 'Projected finish',
    projectedNote: 'With best play from where the run ended',
    summary: 'Summary',
    cards: 'The summary and the costliest decisions',
    baselineNote: (noise: number) => `The computer with average dice,\u00a0±${noise}`,
    parNote: (par: string | null) => `Par${par ? `, ${par},` : ''} is the same computer on your dice.`,
    lostNote: (played: number, best: string) =>
      `Certificates that did not count: ${played}, against about ${best} in best play.`,
    luckNote: (range: number) => `Up to ${movesEn(range)} either way is normal`,
    decisionsNote: (noise: number) => `All the rest,\u00a0±${noise}`,
    luckVerdict: (luck: number) =>
      luck === 0
        ? 'The dice were even.'
        : `The dice ${luck > 0 ? 'cost' : 'saved'} you ${movesEn(Math.abs(luck))}.`,
    decisionsVerdict: (moves: number) => `Your decisions cost about ${movesEn(moves)}.`,
    outplayed: (moves: number) => `Your decisions beat the computer’s by about ${movesEn(moves)}.`,
    lostVerdict: (count: number) =>
      `You lost about ${countEn(count, 'certificate')} more than best play does.`,
    clean: 'Whatever your decisions cost is within the review’s margin of error.',
    noFindings: 'No single decision stands out.',
    plot: 'The projected finish, move by move',
    plotNote: 'The numbers mark the costliest decisions.',
    kinds: {
      start: 'Start port',
      course: 'Choice of port',
      steering: 'Detour',
      sinking: 'Shipwreck',
      leave: 'Cargo left',
      load: 'Cargo taken',
      stay: 'Idle in port',
      blind: 'Sailing blind',
    },
    move: (move: number) => (move === 0 ? 'At the start' : `Move ${move}`),
    cost: (moves: number) => `≈ ${movesEn(moves)}`,
    risk: (percent: number) => `+${percent}% risk of being late`,
    certificates: (count: number) => `${countEn(count, 'certificate')} lost`,
    explain: explainEn,
    played: 'Your choice',
    better: 'Better',
    showFirst: 'See the costliest',
    tryFromHere: 'Try from here',
    practice: 'This is practice, on the same dice.',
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
    projected: 'Прогноз финиша',
    projectedNote: 'При лучшей игре с места остановки',
    summary: 'Итог',
    cards: 'Итог и самые дорогие решения',
    baselineNote: (noise) => `Компьютер при средних бросках,\u00a0±${noise}`,
    parNote: (par) => `Эталон${par ? `, ${par},` : ''} — тот же компьютер с вашими бросками.`,
    lostNote: (played, best) => `Сертификатов не в зачёте: ${played}, при лучшей игре — около ${best}.`,
    luckNote: (range) => `Норма — до ${countRu(range, 'хода', 'ходов', 'ходов')} в обе стороны`,
    decisionsNote: (noise) => `Всё остальное,\u00a0±${noise}`,
    luckVerdict: (luck) =>
      luck === 0
        ? 'Кубик не помог и не помешал.'
        : `Кубик ${luck > 0 ? 'отнял' : 'сберёг'} ${movesRu(Math.abs(luck))}.`,
    decisionsVerdict: (moves) => `На решениях вы потеряли примерно ${movesRu(moves)}.`,
    outplayed: (moves) => `Ваши решения лучше компьютерных примерно на ${movesRu(moves)}.`,
    lostVerdict: (count) =>
      `Вы потеряли примерно на ${countRu(count, 'сертификат', 'сертификата', 'сертификатов')} больше, чем при лучшей игре.`,
    clean: 'Потери на решениях — в пределах погрешности разбора.',
    noFindings: 'Явных промахов не нашлось.',
    plot: 'Прогноз финиша, ход за ходом',
    plotNote: 'Цифрами отмечены самые дорогие решения.',
    kinds: {
      start: 'Порт старта',
      course: 'Выбор порта',
      steering: 'Крюк',
      sinking: 'Крушение',
      leave: 'Груз оставлен',
      load: 'Груз взят',
      stay: 'Простой',
      blind: 'Вслепую',
    },
    move: (move) => (move === 0 ? 'На старте' : `Ход ${move}`),
    cost: (moves) => `≈ ${movesRu(moves)}`,
    risk: (percent) => `риск опоздать +${percent}\u00a0%`,
    certificates: (count) => `минус ${countRu(count, 'сертификат', 'сертификата', 'сертификатов')}`,
    explain: explainRu,
    played: 'Ваш выбор',
    better: 'Лучше',
    showFirst: 'Главный промах',
    tryFromHere: 'Переиграть отсюда',
    practice: 'Это тренировка, с теми же бросками.',
    back: 'К результату',
  },
);
