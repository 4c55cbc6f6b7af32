import { translated } from '../language/language.ts';

export const kitTexts = translated(
  { appName: 'Seven Feet', back: 'Back', close: 'Close', done: 'Done', home: 'Home', controls: 'Controls' },
  {
    appName: 'Семь футов',
    back: 'Назад',
    close: 'Закрыть',
    done: 'Готово',
    home: 'В начало',
    controls: 'Управление',
  },
);
