import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';

export const diceTexts = translated(
  {
    none: 'No dice have been thrown yet.',
    faces: 'How often each face came up',
    times: (count: number) => countEn(count, 'time'),
    rare: 'rarely',
    often: 'often',
    band: (throws: number, least: number, most: number) =>
      `In ${countEn(throws, 'throw')} a face normally comes up ${least}–${most} times: the shaded band.`,
    average: (average: string, least: string, most: string) =>
      `Average ${average}; ${least}–${most} is normal.`,
    stray: 'Even a fair die leaves the band now and then.',
  },
  {
    none: 'Кубик ещё не бросали.',
    faces: 'Сколько раз выпала каждая грань',
    times: (count) => countRu(count, 'раз', 'раза', 'раз'),
    rare: 'редко',
    often: 'часто',
    band: (throws, least, most) =>
      `За ${countRu(throws, 'бросок', 'броска', 'бросков')} грань обычно выпадает от ${least} до ${countRu(most, 'раза', 'раз', 'раз')}: это закрашенная полоса.`,
    average: (average, least, most) => `В среднем ${average} при норме ${least}–${most}.`,
    stray: 'Из полосы иногда выходит и честный кубик.',
  },
);
