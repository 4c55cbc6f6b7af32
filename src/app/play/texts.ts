import { translated } from '../../ui/language/language.ts';

export const playTexts = translated(
  {
    cannotOpen: 'This game does not open',
    why: {
      missing: 'It is not stored on this device. It may have been deleted, or saved in another browser.',
      unreadable: 'The device’s storage did not answer. Nothing has been changed or lost.',
      damaged: 'Its save is damaged. It is kept as it is, and you can export it.',
      'too-new': 'It was saved by a newer version of Seven Feet. Update the app to open it.',
    },
    nothingToExport: 'The game could not be read from storage.',
    whichGame: 'Which game?',
    rulesOf: (name: string) => `${name}: rules`,
    guidedGame: 'Guided start',
  },
  {
    cannotOpen: 'Партия не открывается',
    why: {
      missing: 'На этом устройстве её нет. Возможно, она удалена или сохранена в другом браузере.',
      unreadable: 'Хранилище устройства не ответило. Ничего не изменено и не потеряно.',
      damaged: 'Сохранение повреждено. Оно оставлено как есть, и его можно экспортировать.',
      'too-new': 'Она сохранена в более новой версии «Семи футов». Обновите приложение, чтобы открыть её.',
    },
    nothingToExport: 'Не удалось прочитать партию из хранилища.',
    whichGame: 'Какая игра?',
    rulesOf: (name) => `${name}: правила`,
    guidedGame: 'Первый урок',
  },
);
