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
    sound: 'Sound',
    haptics: 'Vibration',
    notKept: 'The browser refuses to store settings, so this holds until the app closes.',
    credits: 'Typeface: Russo One by Jovanny Lemonad, under the SIL Open Font License.',
  },
  {
    language: 'Язык',
    system: 'Авто',
    theme: 'Тема',
    light: 'Светлая',
    dark: 'Тёмная',
    hand: 'Рука',
    left: 'Левая',
    right: 'Правая',
    sound: 'Звук',
    haptics: 'Вибрация',
    notKept: 'Браузер не даёт сохранить настройки: они действуют, пока приложение открыто.',
    credits: 'Шрифт: Russo One, автор Jovanny Lemonad, лицензия SIL Open Font License.',
  },
);
