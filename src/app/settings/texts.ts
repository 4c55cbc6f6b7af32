import { translated } from '../../ui/language/language.ts';

export const settingsTexts = translated(
  {
    language: 'Language',
    system: 'Device',
    theme: 'Theme',
    light: 'Light',
    dark: 'Dark',
    hand: 'Hand',
    left: 'Left',
    right: 'Right',
    throws: 'One throw a tap',
    throwsValues: { auto: 'In company', one: 'Always', many: 'Never' },
    ghost: 'Ghost in solo Mercury',
    ghostValues: { par: 'Par', best: 'My best', off: 'Off' },
    sound: 'Sound',
    haptics: 'Vibration',
    notKept: 'The browser refuses to store settings, so this holds until the app closes.',
    credits:
      'After the Russian board games «Меркурий» (FDV, 2012) and «Титаник»; both boards are reconstructions. Coastlines: Natural Earth. Typeface: Russo One by Jovanny Lemonad, under the SIL Open Font License.',
  },
  {
    language: 'Язык',
    system: 'Как в системе',
    theme: 'Тема',
    light: 'Светлая',
    dark: 'Тёмная',
    hand: 'Рука',
    left: 'Левая',
    right: 'Правая',
    throws: 'Один бросок за касание',
    throwsValues: { auto: 'В компании', one: 'Всегда', many: 'Никогда' },
    ghost: 'Призрак в одиночном «Меркурии»',
    ghostValues: { par: 'Эталон', best: 'Мой рекорд', off: 'Нет' },
    sound: 'Звук',
    haptics: 'Вибрация',
    notKept: 'Браузер не даёт сохранить настройки: они действуют, пока приложение открыто.',
    credits:
      'По настольным играм «Меркурий» (FDV, 2012) и «Титаник»; оба поля — реконструкция. Береговая линия: Natural Earth. Шрифт: Russo One, автор Jovanny Lemonad, лицензия SIL Open Font License.',
  },
);
