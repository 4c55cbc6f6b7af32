import { at } from '../../../../engine/lists.ts';
import { translated } from '../../../../ui/language/language.ts';
import { signed } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { SURPRISES } from '../../data/surprises.ts';
import { movesEn, movesRu } from './names.ts';
import { accusative, placeName } from './places.ts';

type Twenty<Item> = readonly Item[] & { readonly length: 20 };

const texts = translated<{
  readonly events: Twenty<readonly [title: string, story: string]>;
  sentTo(ports: readonly number[]): string;
  missed(moves: number): string;
  readonly sinks: string;
  readonly withheld: string;
}>(
  {
    events: [
      ['Storm', 'The seas off the Cape have sprung her plates, and she limps in for repairs.'],
      ['Fresh water', 'The tanks are nearly dry. She must put in and fill them.'],
      ['SOS', 'Someone is calling for help, and no captain sails past that.'],
      ['Collision', 'A Liberian tanker did not give way. The bow needs mending.'],
      ['Bermuda Triangle', 'The compass spins, and she is never seen again.'],
      ['Coral reef', 'The chart was out of date, and the keel found the reef.'],
      ['A good turn', 'You helped a passing ship, and her owners are grateful.'],
      ['Sick crewman', 'One of the hands needs a doctor ashore.'],
      ['Contraband', 'Customs find something that is not on the manifest.'],
      ['Canal busy', 'A long convoy is ahead of you. Drop anchor.'],
      ['Fog', 'You cannot see your own bow. Dead slow until it lifts.'],
      ['Ice', 'The floes have closed in. Wait for the icebreaker.'],
      ['Naval exercises', 'Warships have closed these waters for the day.'],
      ['Poorly equipped port', 'There is one crane here, and it is older than your ship.'],
      ['Congested port', 'Every berth is taken, and you are last in line.'],
      ['Dockers’ strike', 'The cranes stand still until the talks are over.'],
      ['Pirates', 'Fast boats came alongside at night and left heavier.'],
      ['Badly secured cargo', 'The lashings gave way in a swell, and the shipper sends the bill.'],
      ['Fishermen’s gear', 'Your propeller has wound up somebody’s nets.'],
      ['Engine breakdown', 'The engine coughs and stops. The engineers roll up their sleeves.'],
    ] as const,
    sentTo: (ports) => `to ${ports.map(placeName).join(' or ')}`,
    missed: (moves) => `miss ${movesEn(moves)}`,
    sinks: 'ship and cargo lost',
    withheld: 'no reward until the next delivery',
  },
  {
    events: [
      ['Шторм', 'Волны у мыса помяли обшивку — без верфи не обойтись.'],
      ['Пресная вода', 'Цистерны почти пусты, придётся зайти за водой.'],
      ['SOS', 'Кто-то зовёт на помощь, а мимо такого не проходят.'],
      ['Столкновение', 'Либерийский танкер не уступил дорогу. Нос придётся чинить.'],
      ['Бермудский треугольник', 'Стрелка компаса закружилась — и больше судна не видели.'],
      ['Коралловый риф', 'Карта устарела, и риф нашёлся под самым килем.'],
      ['Доброе дело', 'Вы выручили другое судно, и его владельцы не остались в долгу.'],
      ['Больной на борту', 'Матросу нужен врач на берегу.'],
      ['Контрабанда', 'Таможня нашла то, чего нет в документах.'],
      ['Канал занят', 'Впереди длинный караван. Отдать якорь!'],
      ['Туман', 'С мостика не видно собственного носа. Самый малый ход.'],
      ['Льды', 'Льдины сомкнулись. Остаётся ждать ледокол.'],
      ['Учения флота', 'Военные корабли закрыли район до завтра.'],
      ['Старый порт', 'Кран здесь один, и он старше вашего судна.'],
      ['Очередь в порту', 'Все причалы заняты, а вы пришли последними.'],
      ['Забастовка', 'Пока докеры не договорятся с хозяевами, краны стоят.'],
      ['Пираты', 'Ночью к борту подошли катера, а ушли гружёными.'],
      ['Груз сорвался', 'Крепления не выдержали качки, и отправитель прислал счёт.'],
      ['Рыбацкие сети', 'На винт намотались чужие снасти.'],
      ['Поломка', 'Двигатель чихнул и встал. Механики засучили рукава.'],
    ] as const,
    sentTo: (ports) => `в ${ports.map(accusative).join(' или ')}`,
    missed: (moves) => `пропустить ${movesRu(moves)}`,
    sinks: 'судно и груз потеряны',
    withheld: 'до следующей доставки премии не будет',
  },
);

export interface SurpriseText {
  readonly title: string;
  readonly story: string;
  /** "to Durban · miss 1 move · −5,000" */
  readonly effect: string;
}

/** `unpaid` is the reward met again too soon (M17). */
export function surpriseText(number: number, unpaid = false): SurpriseText {
  const { events, sentTo, missed, sinks, withheld } = texts.value;
  const event = at(SURPRISES, number - 1);
  const [title, story] = at(events, number - 1);
  const effect = joined(
    event.sinks ? sinks : event.sentTo.length > 0 && sentTo(event.sentTo),
    event.missed > 0 && missed(event.missed),
    event.cash !== 0 && signed(event.cash),
  );
  return { title, story, effect: unpaid ? withheld : effect };
}
