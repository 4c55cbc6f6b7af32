import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';

/** Answers to "what is this?". */
export const thingTexts = translated(
  {
    kinds: {
      captain: 'He moves five compartments a turn, gives the officers their orders and throws for seats.',
      officer: 'An officer moves four compartments a turn, or at the pace of his class when he leads it.',
      sailor:
        'A sailor moves one compartment a turn and may use the crew’s ladders. One of them must keep the lights on.',
      first: 'About 70 passengers. They move one compartment a turn.',
      second: 'About 70 passengers. They move two compartments or three halves a turn.',
      third: 'About 70 passengers. They move three compartments or halves a turn.',
    },
    giveOrder: 'Give an order',
    floods: (turn: number) => `Floods on turn ${turn}.`,
    flooded: 'Under water.',
    holds: (count: number): string =>
      Number.isFinite(count) ? `Holds ${countEn(count, 'card')}.` : 'Holds any number of cards.',
    waves: 'Open deck: waves sweep it on turns 28 and 29.',
    leadsTo: (places: string) => `Leads to: ${places}.`,
    crewOnly: 'crew only',
    fromTurn: (turn: number) => `from turn ${turn}`,
    here: (cards: string) => `Here: ${cards}.`,
    rooms: { F8: 'The steam-engine room.', F9: 'The engine-room ladder.', F10: 'The turbine room.' },
    boat: (kind: string, station: string, seats: number) =>
      `For ${kind}, at ${station}: ${countEn(seats, 'plain seat')} and a white circle.`,
    boatIs: {
      open: (turn: number) => `Last call is turn ${turn}.`,
      lowering: () => 'It is being lowered.',
      afloat: () => 'It is safe on the water.',
      closed: () => 'It was not filled in time.',
    },
    aboard: (cards: string) => `In it: ${cards}.`,
    carpathia: (left: number, percent: number) =>
      `From turn 20 she throws once a turn. She has ${countEn(left, 'square')} to go, and a ${percent}% chance of arriving by turn 36. She then saves everyone still in the water.`,
    turn: 'Each turn the compartments with its number flood. The liner sinks on turn 32, and the night ends by turn 36.',
    saved: (aboard: number, seated: number, lost: number) =>
      `A card is saved once its boat is on the water, or it is picked up. Still on board or in the water: ${aboard}. In boats not yet lowered: ${seated}. Lost: ${lost}.`,
    boats: 'Boats',
    cards: 'Cards',
    next: (places: string) => `Floods next: ${places}.`,
  },
  {
    kinds: {
      captain: 'Проходит пять отсеков за ход, отдаёт приказы офицерам и бросает кубик на посадке.',
      officer: 'Проходит четыре отсека за ход, а во главе колонны идёт со скоростью своего класса.',
      sailor:
        'Проходит один отсек за ход, может пользоваться трапами экипажа. Один из матросов должен встать на вахту.',
      first: 'Около 70 пассажиров. Проходят один отсек за ход.',
      second: 'Около 70 пассажиров. Проходят за ход два отсека или три полуотсека.',
      third: 'Около 70 пассажиров. Проходят за ход три отсека или полуотсека.',
    },
    giveOrder: 'Отдать приказ',
    floods: (turn) => `Затопит на ${turn}‑м ходу.`,
    flooded: 'Под водой.',
    holds: (count) =>
      Number.isFinite(count)
        ? `Вмещает ${countRu(count, 'карточку', 'карточки', 'карточек')}.`
        : 'Вмещает сколько угодно карточек.',
    waves: 'Открытая палуба: на 28‑м и 29‑м ходах по ней пройдут волны.',
    leadsTo: (places) => `Выходы: ${places}.`,
    crewOnly: 'только экипаж',
    fromTurn: (turn) => `с ${turn}‑го хода`,
    here: (cards) => `Здесь: ${cards}.`,
    rooms: { F8: 'Отсек паровой машины.', F9: 'Лестница между машинами.', F10: 'Турбинный отсек.' },
    boat: (kind, station, seats) =>
      `${kind}, ${station}: ${countRu(seats, 'обычное место', 'обычных места', 'обычных мест')} и белый кружок.`,
    boatIs: {
      open: (turn) => `Посадка идёт по ${turn}‑й ход.`,
      lowering: () => 'Её спускают.',
      afloat: () => 'Она на воде.',
      closed: () => 'Её не успели заполнить.',
    },
    aboard: (cards) => `В ней: ${cards}.`,
    carpathia: (left, percent) =>
      `С 20‑го хода за неё каждый ход бросают кубик. Ей идти ещё ${countRu(left, 'квадрат', 'квадрата', 'квадратов')}, шанс успеть к 36‑му ходу — ${percent}\u00a0%. Она спасёт всех, кто ещё держится на воде.`,
    turn: 'На каждом ходу вода заливает отсеки с его номером. На 32‑м ходу лайнер тонет, а к 36‑му всё решится.',
    saved: (aboard, seated, lost) =>
      `Карточка спасена, когда её шлюпка на воде или её подобрали. На борту или в воде: ${aboard}. В ещё не спущенных шлюпках: ${seated}. Погибло: ${lost}.`,
    boats: 'Шлюпки',
    cards: 'Карточки',
    next: (places) => `Следующими затопит: ${places}.`,
  },
);
