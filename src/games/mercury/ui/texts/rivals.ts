import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu, number, signed } from '../../../../ui/language/numbers.ts';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import type { Dot } from '../../data/board.ts';
import type { Countdown } from '../../rules/countdown.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Fact } from '../driver/digest.ts';
import { cashCause, clauseOf } from './events.ts';
import { names } from './names.ts';
import { placeName, prepositional } from './places.ts';
import { surpriseText } from './surprises.ts';

const cargoesEn = (count: number): string => countEn(count, 'cargo', 'cargoes');
const cargoesRu = (count: number): string => countRu(count, 'груз', 'груза', 'грузов');
const roundsRu = (count: number): string => countRu(count, 'круг', 'круга', 'кругов');

export const rivalTexts = translated(
  {
    yourTurn: (name: string) => `Your turn, ${name}`,
    leader: 'in the lead',
    inPort: (port: Dot) => `in ${placeName(port)}`,
    nth: (count: number) => `No.\u00a0${count}`,
    counted: (count: number) => `Delivery no.\u00a0${count}`,
    uncounted: 'Too late to count',
    lateStamp: 'Late',
    more: (count: number) => `${count} more in the logbook`,
    agreed: 'Last round, as agreed',
    lastRound: 'Last round',
    roundsLeft: (count: number) => `${countEn(count, 'round')} to play`,
    cargoesLeft: (count: number) => `${cargoesEn(count)} to the end`,
    colourLeft: (count: number, colour: string) => `${cargoesEn(count)} (${colour}) to the last round`,
    colourGone: (colour: string) => `Last round: ${colour} has run out`,
    idle: (count: number) => `${countEn(count, 'round')} left unless someone loads or delivers`,
    delivered: (count: number) => `${count} delivered`,
    cash: (sum: number) => `cash ${number(sum)}`,
    late: (count: number) => countEn(count, 'late delivery', 'late deliveries'),
    sunk: (count: number) => `${count} sunk`,
    lateNote: 'Late cargo is paid for, so it is in the ledger, but it does not count as delivered.',
    tieBreak: {
      record: 'Where deliveries are level, cash decides.',
      business: 'Where cash is level, deliveries decide.',
    },
    race: { record: 'Deliveries, round by round', business: 'Cash, round by round' },
    rematch: 'Rematch',
  },
  {
    yourTurn: (name) => `Ваш ход, ${name}`,
    leader: 'лидер',
    inPort: (port) => `в ${prepositional(port)}`,
    nth: (count) => `№\u00a0${count}`,
    counted: (count) => `Доставка №\u00a0${count}`,
    uncounted: 'Не в зачёт: опоздание',
    lateStamp: 'Поздно',
    more: (count) => `ещё ${count} в журнале`,
    agreed: 'Объявлен последний круг',
    lastRound: 'Последний круг',
    roundsLeft: (count) => `До конца игры ${roundsRu(count)}`,
    cargoesLeft: (count) => `До конца игры ${cargoesRu(count)}`,
    colourLeft: (count, colour) => `До последнего круга ${cargoesRu(count)} (${colour} цвет)`,
    colourGone: (colour) => `Последний круг: кончился ${colour} цвет`,
    idle: (count) => `Без погрузок и доставок до конца ${roundsRu(count)}`,
    delivered: (count) => `доставлено ${count}`,
    cash: (sum) => `в кассе ${number(sum)}`,
    late: (count) => `с опозданием ${count}`,
    sunk: (count) => `утонуло ${count}`,
    lateNote: 'За опоздавший груз платят, поэтому он есть в кассе, но в зачёт он не идёт.',
    tieBreak: {
      record: 'При равенстве доставок решают деньги.',
      business: 'При равенстве денег решают доставки.',
    },
    race: { record: 'Доставки по кругам', business: 'Деньги по кругам' },
    rematch: 'Реванш',
  },
);

export function describeCountdown(countdown: Countdown): string {
  const texts = rivalTexts.value;
  const { left, lastRound } = countdown;
  switch (countdown.ending) {
    case 'agreed':
      return texts.agreed;
    case 'no-cargo':
      return texts.cargoesLeft(left);
    case 'idle':
      return texts.idle(left);
    case 'colour-gone': {
      const colour = names.value.colours[countdown.colour];
      return lastRound ? texts.colourGone(colour) : texts.colourLeft(left, colour);
    }
    default:
      return lastRound ? texts.lastRound : texts.roundsLeft(left);
  }
}

/** A line of news, which leads with what matters: "+25,000 in New York". */
export function describeFact({ variant }: Setup, { event, count }: Fact): string {
  const texts = rivalTexts.value;
  switch (event.type) {
    case 'delivered': {
      const { pay, to } = event.certificate;
      const gain =
        variant === 'business' ? signed(pay) : event.counted ? texts.counted(count) : texts.uncounted;
      return `${gain} ${texts.inPort(to)}`;
    }
    case 'cash':
      return `${signed(event.amount)} ${cashCause(event)}`;
    case 'surprise': {
      const { title, effect } = surpriseText(event.number, event.unpaid);
      return joined(capitalised(effect), title);
    }
    default:
      return capitalised(clauseOf(event, variant) ?? '');
  }
}
