import { translated } from '../../../../ui/language/language.ts';
import type { Topic } from './rules.ts';

type Terms = Readonly<Partial<Record<Topic, readonly (readonly [name: string, meaning: string])[]>>>;

/** The glossary, by the topic of the rules that each term leads to. */
export const termTexts = translated<Terms>(
  {
    liner: [
      ['Compartment', 'Its number is the turn on which it floods.'],
      ['Station', 'One of three places where boats are boarded.'],
      ['Stern deck', 'The last place above water. Those on it may yet be picked up.'],
    ],
    columns: [['Column', 'Passengers following their officer.']],
    duty: [['Duty', 'A sailor in the engine room keeps the lights on.']],
    boats: [
      ['White circle', 'A boat’s extra seat, won on a 5.'],
      ['Last call', 'The turn by which a boat must be filled.'],
    ],
    carpathia: [['Carpathia', 'The ship that may come for those in the water.']],
  },
  {
    liner: [
      ['Отсек', 'Его число — ход, на котором его затопит.'],
      ['Площадка', 'Одно из трёх мест посадки в шлюпки.'],
      ['Ют', 'Палуба на корме, последнее место над водой.'],
    ],
    columns: [['Колонна', 'Пассажиры, которые идут за своим офицером.']],
    duty: [['Вахта', 'Пока матрос у машин, свет не погаснет.']],
    boats: [
      ['Белый кружок', 'Ещё одно место в шлюпке, его даёт пятёрка.'],
      ['Конец посадки', 'Ход, к которому шлюпку нужно заполнить.'],
    ],
    carpathia: [['«Карпатия»', 'Судно, которое может успеть за теми, кто в воде.']],
  },
);
