import { translated } from '../language/language.ts';

export const sessionTexts = translated(
  {
    notSaved: 'Not saved:',
    causes: {
      full: 'storage is full.',
      refused: 'the browser refuses storage.',
      'timed-out': 'storage is not answering.',
      protected: 'the stored copy is damaged or too new.',
      broken: 'storage has failed.',
    },
    advice: 'Keep the app open, or export the game.',
    export: 'Export',
    savedAgain: 'Everything is saved again.',
    deleted: 'This game was deleted in another tab.',
    deletedAdvice: 'Moves here are not saved.',
    keepCopy: 'Keep a copy',
    kept: 'The game is saved again.',
    anotherTab: 'This game went on in another tab. Here is its latest position.',
  },
  {
    notSaved: 'Не сохранено:',
    causes: {
      full: 'нет места.',
      refused: 'браузер запретил запись.',
      'timed-out': 'хранилище не отвечает.',
      protected: 'прежняя запись повреждена или новее приложения.',
      broken: 'сбой хранилища.',
    },
    advice: 'Не закрывайте приложение или экспортируйте партию.',
    export: 'Экспорт',
    savedAgain: 'Всё снова сохранено.',
    deleted: 'Партию удалили в другой вкладке.',
    deletedAdvice: 'Ходы здесь не сохраняются.',
    keepCopy: 'Оставить копию',
    kept: 'Партия снова сохранена.',
    anotherTab: 'Партию продолжили в другой вкладке. Здесь её последнее положение.',
  },
);
