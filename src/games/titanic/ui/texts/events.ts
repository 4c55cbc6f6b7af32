import { at } from '../../../../engine/lists.ts';
import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { GROUPS, KINDS } from '../../data/cards.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import { cardName, listCards, names } from './names.ts';
import type { Topic } from './rules.ts';

export const eventTexts = translated(
  {
    dark: 'The lights are out: nobody moves or boards this turn.',
    squares: {
      'bow-pair': 'The bow pair set off by themselves.',
      carpathia: 'The Carpathia has heard the call and is on her way.',
      bridge: 'The captain goes to the bridge.',
      stairs: 'The “25” stairs to the stern deck are open.',
      'watch-ends': 'The sailor leaves the engine room for the stern deck.',
      wave: 'A wave sweeps the open decks.',
      sinking: 'The Titanic has gone down.',
    },
    briefed: (officer: string) => `The ${officer} has his order.`,
    command: (officer: string) => `The ${officer} takes command.`,
    released: 'The sailors may move.',
    joined: (group: string) => `Joined the column: ${group}.`,
    strayed: (cards: string) => `Fell behind, and will go on alone: ${cards}.`,
    freed: (cards: string) => `Now free to take your orders: ${cards}.`,
    duty: {
      open: '',
      met: 'A sailor is on watch in the engine room. The lights will stay on.',
      'missed-turbine': 'No sailor reached the turbine room. Every third turn will be dark.',
      'missed-steam-engine': 'No sailor reached the steam-engine room. Every third turn will be dark.',
    },
    faces: ['1st class', '2nd class', '3rd class', 'a sailor', 'an officer', 'the captain'],
    thrown: (boat: string, die: number, face: string, rest: string) =>
      `${boat}: a ${die} calls ${face}${rest}.`,
    picks: {
      face: ' to a seat',
      substitute: '; none is here, so the boat’s own class sits',
      officer: ', who sits or gives the seat to his class',
      anyone: ', so the commander seats anyone',
      absent: ', but none is here',
      'no-seat': ', but only the white circle is left',
      'no-captain': ', but he has gone to the bridge',
    },
    seated: (card: string, circle: boolean): string =>
      `${circle ? 'In the white circle' : 'Seated'}: ${card}.`,
    launched: (boat: string) => `${boat} is being lowered.`,
    closed: (boat: string) => `${boat} was not filled in time, and closes.`,
    saved: {
      boat: 'Safe on the water',
      pulled: 'Pulled into a boat',
      carpathia: 'Taken aboard the Carpathia',
    },
    gone: {
      flood: 'Lost to the flooding',
      bridge: 'Remained on the bridge',
      trapped: 'Trapped below',
      wave: 'Taken by the wave',
      cold: 'Lost to the cold',
      sea: 'Help came too late',
    },
    lots: (dice: string) => `The officers throw for their place: ${dice}.`,
    missed: (die: number, face: string) =>
      `A boat searches the water: a ${die} calls ${face}, but finds none.`,
    found: (die: number, face: string) => `A boat searches the water: a ${die} calls ${face}.`,
    steams: (left: number) => `The Carpathia draws nearer: ${countEn(left, 'square')} to go.`,
    held: (left: number) => `The Carpathia is held up: ${countEn(left, 'square')} to go.`,
    arrived: 'The Carpathia has arrived.',
  },
  {
    dark: 'Свет погас: в этот ход никто не идёт и не садится.',
    squares: {
      'bow-pair': 'Двое в носу идут наверх сами.',
      carpathia: '«Карпатия» приняла сигнал и идёт на помощь.',
      bridge: 'Капитан уходит в рубку.',
      stairs: 'Открыты лестницы «25», ведущие на ют.',
      'watch-ends': 'Матрос покидает машинное отделение и идёт на ют.',
      wave: 'По открытым палубам проходит волна.',
      sinking: '«Титаник» ушёл под воду.',
    },
    briefed: (officer) => `${capitalised(officer)} получил приказ.`,
    command: (officer) => `Командование принимает ${officer}.`,
    released: 'Матросы могут идти.',
    joined: (group) => `К колонне присоединяется ${group}.`,
    strayed: (cards) => `Отстали и пойдут сами: ${cards}.`,
    freed: (cards) => `Теперь ждут вашего приказа: ${cards}.`,
    duty: {
      open: '',
      met: 'Матрос встал на вахту у паровой машины. Свет не погаснет.',
      'missed-turbine': 'Никто не успел в турбинный отсек. Каждый третий ход пройдёт без света.',
      'missed-steam-engine': 'Никто не успел к паровой машине. Каждый третий ход пройдёт без света.',
    },
    faces: ['1‑й класс', '2‑й класс', '3‑й класс', 'матрос', 'офицер', 'капитан'],
    thrown: (boat, die, face, rest) => `${boat}: выпало ${die} — ${face}${rest}.`,
    picks: {
      face: ' занимает место',
      substitute: '; его здесь нет, и садится класс самой шлюпки',
      officer: '; он садится или уступает место своему классу',
      anyone: '; командир сажает кого угодно',
      absent: ', но его здесь нет',
      'no-seat': ', но остался только белый кружок',
      'no-captain': ', но он ушёл в рубку',
    },
    seated: (card, circle) => `${circle ? 'Белый кружок' : 'Место'} занимает ${card}.`,
    launched: (boat) => `${boat} идёт на воду.`,
    closed: (boat) => `${boat} не заполнена в срок, посадка окончена.`,
    saved: { boat: 'На воде, в безопасности', pulled: 'Спасение из воды', carpathia: 'На борту «Карпатии»' },
    gone: {
      flood: 'Гибель при затоплении',
      bridge: 'Остался в рубке',
      trapped: 'Путь наверх отрезан',
      wave: 'Унесло волной',
      cold: 'Гибель от холода',
      sea: 'Помощь опоздала',
    },
    lots: (dice) => `Офицеры бросают жребий: ${dice}.`,
    missed: (die, face) => `Шлюпка ищет людей: выпало ${die} — ${face}, но его в воде нет.`,
    found: (die, face) => `Шлюпка ищет людей: выпало ${die} — ${face}.`,
    steams: (left) => `«Карпатия» всё ближе: ещё ${countRu(left, 'квадрат', 'квадрата', 'квадратов')}.`,
    held: (left) => `«Карпатия» задержалась: ещё ${countRu(left, 'квадрат', 'квадрата', 'квадратов')}.`,
    arrived: '«Карпатия» пришла.',
  },
);

export function boatName(boat: number): string {
  return capitalised(names.value.boat(boat));
}

/** One sentence, or null for what the board shows well enough. */
export function describeEvent(event: GameEvent, position: Position): string | null {
  const texts = eventTexts.value;
  switch (event.type) {
    case 'turn':
      return event.dark ? texts.dark : null;
    case 'square':
      return texts.squares[event.square];
    case 'briefed':
    case 'command':
      return texts[event.type](cardName(at(position.cards, event.officer)));
    case 'sailors-released':
      return texts.released;
    case 'joined': {
      const kind = GROUPS.find(({ id }) => id === event.group)?.kind ?? KINDS[0];
      return texts.joined(`${names.value.groups[event.group]} (${names.value.kinds[kind]})`);
    }
    case 'strayed':
    case 'freed':
      return texts[event.type](listCards(position, event.cards));
    case 'duty':
      return texts.duty[event.duty];
    case 'boarding':
      return texts.thrown(
        boatName(event.boat),
        event.die,
        at(texts.faces, event.die - 1),
        texts.picks[event.pick],
      );
    case 'seated':
      return texts.seated(cardName(at(position.cards, event.card)), event.seat === 'circle');
    case 'launched':
    case 'closed':
      return texts[event.type](boatName(event.boat));
    case 'saved':
      return `${texts.saved[event.cause]}: ${listCards(position, event.cards)}.`;
    case 'gone':
      return `${texts.gone[event.cause]}: ${listCards(position, event.cards)}.`;
    case 'lots':
      return texts.lots(event.dice.join(', '));
    case 'rescue':
      return texts[event.card === null ? 'missed' : 'found'](event.die, at(texts.faces, event.die - 1));
    case 'carpathia':
      return event.left === 0 ? texts.arrived : texts[event.advanced ? 'steams' : 'held'](event.left);
    default:
      return null;
  }
}

/** By the type of an event, or by its square or cause. Any other is about the boats. */
const TOPICS: Readonly<Record<string, Topic>> = {
  turn: 'duty',
  duty: 'duty',
  'watch-ends': 'duty',
  briefed: 'cards',
  'sailors-released': 'cards',
  joined: 'columns',
  strayed: 'columns',
  freed: 'columns',
  flood: 'liner',
  stairs: 'liner',
  'bow-pair': 'squares',
  bridge: 'squares',
  command: 'squares',
  trapped: 'squares',
  wave: 'squares',
  sinking: 'sinking',
  cold: 'sinking',
  lots: 'sinking',
  rescue: 'sinking',
  pulled: 'sinking',
  carpathia: 'carpathia',
  sea: 'carpathia',
};

export function topicOf(event: GameEvent): Topic {
  return TOPICS['square' in event ? event.square : 'cause' in event ? event.cause : event.type] ?? 'boats';
}
