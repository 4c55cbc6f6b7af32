import { afterEach, expect, test } from 'vitest';
import { DOT_COUNT, dotNamed, NAMED_DOTS, PORTS } from '../../../src/games/mercury/data/board.ts';
import { SURPRISES } from '../../../src/games/mercury/data/surprises.ts';
import { names } from '../../../src/games/mercury/ui/texts/names.ts';
import { accusative, placeName, prepositional } from '../../../src/games/mercury/ui/texts/places.ts';
import { surpriseText } from '../../../src/games/mercury/ui/texts/surprises.ts';
import { number } from '../../../src/ui/language/numbers.ts';
import { changeSettings } from '../../../src/ui/settings.ts';

afterEach(() => void changeSettings({ language: 'en' }));

const plain = (text) => text.replace(/\s/g, ' ');

test.each([
  ['havana', 'Гавану', 'Гаване'],
  ['alexandria', 'Александрию', 'Александрии'],
  ['marseille', 'Марсель', 'Марселе'],
  ['shanghai', 'Шанхай', 'Шанхае'],
  ['sydney', 'Сидней', 'Сиднее'],
  ['colombo', 'Коломбо', 'Коломбо'],
  ['rio-de-janeiro', 'Рио-де-Жанейро', 'Рио-де-Жанейро'],
  ['nakhodka', 'Находку', 'Находке'],
  ['st-petersburg', 'Санкт-Петербург', 'Санкт-Петербурге'],
])('%s is declined as «на %s» and «в %s»', (id, to, within) => {
  expect([accusative(dotNamed(id)), prepositional(dotNamed(id))]).toEqual([to, within]);
});

test('Russian counts and sums take their proper forms', () => {
  changeSettings({ language: 'ru' });
  expect([1, 2, 5, 11, 21, 112, 1.5].map(names.value.moves).map(plain)).toEqual([
    '1 ход',
    '2 хода',
    '5 ходов',
    '11 ходов',
    '21 ход',
    '112 ходов',
    '1,5 хода',
  ]);
  expect(plain(number(-58_000))).toBe('−58 000');
});

test.each(['en', 'ru'])('every dot has a name and every surprise its own text in %s', (language) => {
  changeSettings({ language });
  const alphabet = language === 'ru' ? /^[А-Я][^a-z]+$/ : /^[A-Z][^а-я]+$/;
  for (let dot = 0; dot < DOT_COUNT; dot++) expect(placeName(dot)).toMatch(alphabet);
  expect(new Set(NAMED_DOTS.map((_, dot) => placeName(dot))).size).toBe(NAMED_DOTS.length);
  expect(PORTS.map(({ dot }) => placeName(dot))).toEqual(PORTS.map((port) => port[language]));
  expect(new Set(SURPRISES.map((event) => surpriseText(event.number).story)).size).toBe(20);
});

test('a surprise states its effect from the data', () => {
  expect(plain(surpriseText(1).effect)).toBe('to Durban · miss 1 move · −5,000');
  expect(plain(surpriseText(7).effect)).toBe('+7,000');
});
