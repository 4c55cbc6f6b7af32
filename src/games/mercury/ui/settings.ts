import { gameSetting } from '../../../ui/game-setting.ts';
import { translated } from '../../../ui/language/language.ts';

/** `auto` is one throw a tap when several people play, and sailing on otherwise. */
export const throwsSetting = gameSetting(
  'throws',
  ['auto', 'one', 'many'],
  translated(
    { label: 'One throw a tap', values: { auto: 'In company', one: 'Always', many: 'Never' } },
    { label: 'Один бросок за касание', values: { auto: 'В компании', one: 'Всегда', many: 'Никогда' } },
  ),
);

export const ghostSetting = gameSetting(
  'ghost',
  ['par', 'best', 'off'],
  translated(
    { label: 'Ghost in solo Mercury', values: { par: 'Par', best: 'My best', off: 'Off' } },
    { label: 'Призрак в одиночном «Меркурии»', values: { par: 'Эталон', best: 'Мой рекорд', off: 'Нет' } },
  ),
);

export const settings = [throwsSetting, ghostSetting];

export const credit = {
  en: 'Mercury is after the Russian board game «Меркурий» (FDV, 2012), on a reconstructed board. Coastlines: Natural Earth.',
  ru: '«Меркурий» — по настольной игре FDV (2012); поле — реконструкция. Береговая линия: Natural Earth.',
};
