import { at } from '../../../../engine/lists.ts';
import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';

import type { Dot } from '../../data/board.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import type { Ship } from '../../rules/state.ts';
import { accusative, placeName } from './places.ts';

export const movesEn = (count: number): string => countEn(count, 'move');
export const movesRu = (count: number): string => countRu(count, 'ход', 'хода', 'ходов');

/** The rulebook's vocabulary. */
export const names = translated(
  {
    game: 'Mercury',
    variants: { record: 'Record holder', business: 'Businessman' },
    conditions: {
      surprise: 'Surprise',
      register: 'Register',
      dispatcher: 'Dispatcher',
      broker: 'Broker',
      fees: 'Fees',
    },
    ranks: {
      'grand-schemer': 'Grand Schemer',
      'smart-fellow': 'Smart Fellow',
      greenhorn: 'Greenhorn',
      'three-salaries': '3 salaries',
      'two-salaries': '2 salaries',
      'no-bonus': 'No bonus',
    },
    levels: { careless: 'Greenhorn', sensible: 'Smart Fellow', expert: 'Grand Schemer' },
    colours: { black: 'black', blue: 'blue', green: 'green', red: 'red' },
    colourCounted: { black: 'black', blue: 'blue', green: 'green', red: 'red' },
    types: { black: 'General cargo', blue: 'Container ship', green: 'Bulk carrier', red: 'Tanker' },
    shipColours: {
      red: 'Red',
      yellow: 'Yellow',
      violet: 'Violet',
      teal: 'Teal',
      pink: 'Pink',
      white: 'White',
    },
    moves: movesEn,
    dots: (count: number) => countEn(count, 'dot'),
    to: (port: Dot) => `to ${placeName(port)}`,
    player: (seat: number) => `Player ${seat + 1}`,
    ship: (index: number) => `Ship ${index}`,
    players: (count: number) => countEn(count, 'player'),
    certificates: (count: number) => countEn(count, 'certificate'),
    twoShips: 'two ships each',
    freshDeal: 'fresh deal',
    allConditions: 'all conditions',
    faceDown: 'face down',
    bankrupt: 'bankrupt',
  },
  {
    game: 'Меркурий',
    variants: { record: 'Рекордсмен', business: 'Бизнесмен' },
    conditions: {
      surprise: 'Сюрприз',
      register: 'Регистр',
      dispatcher: 'Диспетчер',
      broker: 'Брокер',
      fees: 'Сборы',
    },
    ranks: {
      'grand-schemer': 'Великий комбинатор',
      'smart-fellow': 'Шустрый малый',
      greenhorn: 'Салага',
      'three-salaries': '3 оклада',
      'two-salaries': '2 оклада',
      'no-bonus': 'Без премии',
    },
    levels: { careless: 'Салага', sensible: 'Шустрый малый', expert: 'Великий комбинатор' },
    colours: { black: 'чёрный', blue: 'синий', green: 'зелёный', red: 'красный' },
    colourCounted: { black: 'чёрные', blue: 'синие', green: 'зелёные', red: 'красные' },
    types: { black: 'Универсал', blue: 'Контейнеровоз', green: 'Балкер', red: 'Танкер' },
    shipColours: {
      red: 'Красное',
      yellow: 'Жёлтое',
      violet: 'Фиолетовое',
      teal: 'Бирюзовое',
      pink: 'Розовое',
      white: 'Белое',
    },
    moves: movesRu,
    dots: (count) => countRu(count, 'кружок', 'кружка', 'кружков'),
    to: (port) => `на ${accusative(port)}`,
    player: (seat) => `Игрок ${seat + 1}`,
    ship: (index) => `Судно ${index}`,
    players: (count) => countRu(count, 'игрок', 'игрока', 'игроков'),
    certificates: (count) => countRu(count, 'сертификат', 'сертификата', 'сертификатов'),
    twoShips: 'по два судна',
    freshDeal: 'новый расклад',
    allConditions: 'все условия',
    faceDown: 'груз скрыт',
    bankrupt: 'банкрот',
  },
);

export function seatName(setup: Setup, seat: number): string {
  const { name, captain } = at(setup.seats, seat);
  if (name || !captain) return name || names.value.player(seat);
  const twins = setup.seats.filter((other) => !other.name && other.captain === captain);
  return names.value.levels[captain] + (twins.length > 1 ? ` ${seat + 1}` : '');
}

/** 1 or 2, among its owner's ships. */
export function shipNumber(setup: Setup, ship: number): number {
  return (ship % setup.shipsEach) + 1;
}

/** Empty for the only ship in the game. */
export function shipName(setup: Setup, { id, seat }: Pick<Ship, 'id' | 'seat'>): string {
  const ship = setup.shipsEach > 1 ? names.value.ship(shipNumber(setup, id)) : '';
  if (isSolo(setup)) return ship;
  return ship ? `${seatName(setup, seat)}, ${ship.toLowerCase()}` : seatName(setup, seat);
}
