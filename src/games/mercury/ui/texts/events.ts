import { translated } from '../../../../ui/language/language.ts';
import { signed } from '../../../../ui/language/numbers.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { type Dot, isPort, surpriseAt } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { CashEvent, GameEvent } from '../../rules/events.ts';
import type { Setup, Variant } from '../../rules/setup.ts';
import { seatName, shipName } from './names.ts';
import { accusative, placeName, prepositional } from './places.ts';
import { surpriseText } from './surprises.ts';

/** Russian uses nouns and the present tense here, which need no gender. */
export const eventTexts = translated(
  {
    placed: (port: Dot) => `starts in ${placeName(port)}`,
    thrown: (dice: readonly number[]) => `threw ${dice.join(' and ')}`,
    stayed: 'stays in port',
    missed: 'misses a move',
    sailed: (to: Dot) => `${isPort(to) ? 'in' : 'at sea,'} ${placeName(to)}`,
    loaded: ({ from, to }: Certificate) => `loaded in ${placeName(from)} for ${placeName(to)}`,
    delivered: (port: Dot) => `delivered to ${placeName(port)}`,
    uncounted: ', too late to count',
    sunk: (count: number): string => (count > 0 ? 'sunk with her cargo' : 'sunk'),
    sent: (port: Dot) => `now in ${placeName(port)}`,
    looked: (port: Dot) => `the broker turns up ${placeName(port)}’s pile`,
    reserved: ({ from, to }: Certificate) => `reserved ${placeName(from)} to ${placeName(to)}`,
    gaveBack: ({ from }: Certificate) => `gave a reservation back in ${placeName(from)}`,
    laidOut: 'all certificates are laid out again',
    lastRound: 'this round is the last',
    cash: {
      delivery: (dot: Dot) => `delivery to ${placeName(dot)}`,
      'port-fee': (dot: Dot) => `port fee in ${placeName(dot)}`,
      'canal-fee': (dot: Dot) => `${placeName(dot)} fee`,
      fine: (dot: Dot) => `late for ${placeName(dot)}`,
      surprise: (dot: Dot) => surpriseText(surpriseAt(dot)).title,
      broker: (dot: Dot) => `broker in ${placeName(dot)}`,
    },
    endings: {
      'no-cargo': 'No cargo is left',
      target: 'The target is reached',
      idle: 'Thirty rounds have passed with no loading or delivery',
      'round-limit': 'The round limit is reached',
      agreed: 'The agreed last round is over',
      'colour-gone': 'One colour has run out',
      'gave-up': 'The run was given up',
      'move-limit': 'The limit of 5,000 moves is reached',
    },
  },
  {
    placed: (port) => `старт в ${prepositional(port)}`,
    thrown: (dice) => `выпало ${dice.join(' и ')}`,
    stayed: 'стоянка в порту',
    missed: 'пропуск хода',
    sailed: (to) => (isPort(to) ? `в ${prepositional(to)}` : `в море, ${placeName(to)}`),
    loaded: ({ from, to }) => `в ${prepositional(from)} взят груз на ${accusative(to)}`,
    delivered: (port) => `доставка в ${accusative(port)}`,
    uncounted: ', с опозданием и не в зачёт',
    sunk: (count) => (count > 0 ? 'судно затонуло вместе с грузом' : 'судно затонуло'),
    sent: (port) => `судно в ${prepositional(port)}`,
    looked: (port) => `брокер открывает стопку в ${prepositional(port)}`,
    reserved: ({ from, to }) => `в ${prepositional(from)} забронирован груз на ${accusative(to)}`,
    gaveBack: ({ from }) => `бронь в ${prepositional(from)} снята`,
    laidOut: 'все сертификаты разложены заново',
    lastRound: 'этот круг последний',
    cash: {
      delivery: (dot) => `доставка в ${accusative(dot)}`,
      'port-fee': (dot) => `портовый сбор в ${prepositional(dot)}`,
      'canal-fee': (dot) => `сбор за ${placeName(dot)}`,
      fine: (dot) => `неустойка за груз на ${accusative(dot)}`,
      surprise: (dot) => surpriseText(surpriseAt(dot)).title,
      broker: (dot) => `брокер в ${prepositional(dot)}`,
    },
    endings: {
      'no-cargo': 'Грузов не осталось',
      target: 'Цель достигнута',
      idle: 'Тридцать кругов прошло без погрузок и доставок',
      'round-limit': 'Сыграны все круги',
      agreed: 'Последний круг сыгран',
      'colour-gone': 'Закончились сертификаты одного цвета',
      'gave-up': 'Партия не доиграна',
      'move-limit': 'Достигнут предел в 5000 ходов',
    },
  },
);

export function cashCause({ cause, dot }: CashEvent): string {
  return eventTexts.value.cash[cause](dot);
}

/** What happened, without who it happened to. Null where another event already says it. */
export function clauseOf(event: GameEvent, variant: Variant): string | null {
  const texts = eventTexts.value;
  switch (event.type) {
    case 'turn':
      return null;
    case 'placed':
    case 'sent':
    case 'looked':
      return texts[event.type](event.port);
    case 'thrown':
      return texts.thrown(event.dice);
    case 'stayed':
    case 'missed':
      return texts[event.type];
    case 'sailed':
      return texts.sailed(event.path.at(-1) ?? 0);
    case 'loaded':
    case 'reserved':
      return texts[event.type](event.certificate);
    case 'gave-back':
      return texts.gaveBack(event.certificate);
    case 'delivered': {
      const { to, pay } = event.certificate;
      if (variant === 'business') return `${texts.delivered(to)}, ${signed(pay)}`;
      return texts.delivered(to) + (event.counted ? '' : texts.uncounted);
    }
    case 'cash':
      return event.cause === 'delivery' || event.cause === 'surprise'
        ? null
        : `${cashCause(event)} ${signed(event.amount)}`;
    case 'surprise': {
      const { title, effect } = surpriseText(event.number, event.unpaid);
      return `${title} (${effect})`;
    }
    case 'sunk':
      return texts.sunk(event.certificates.length);
    case 'laid-out':
      return texts.laidOut;
    case 'last-round':
      return texts.lastRound;
    case 'ended':
      return texts.endings[event.ending];
  }
}

/** Whose event it is, or null for everybody's. */
export function seatOf(setup: Setup, event: GameEvent): number | null {
  if ('ship' in event) return Math.floor(event.ship / setup.shipsEach);
  return 'seat' in event ? event.seat : null;
}

export function describeEvent(setup: Setup, event: GameEvent): string | null {
  const clause = clauseOf(event, setup.variant);
  const seat = seatOf(setup, event);
  if (clause === null) return null;
  const subject =
    seat !== null &&
    ('ship' in event
      ? shipName(setup, { id: event.ship, seat })
      : setup.seats.length > 1 && seatName(setup, seat));
  return subject ? `${subject}: ${clause}.` : `${capitalised(clause)}.`;
}
