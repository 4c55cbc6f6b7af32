import { translated } from '../../ui/language/language.ts';
import { countEn, countRu } from '../../ui/language/numbers.ts';

export const offlineTexts = translated(
  {
    states: {
      checking: '',
      preparing: 'Downloading for offline play…',
      ready: 'Ready for flight: no network needed',
      'update-ready': 'Ready for flight. There is a new version',
      updating: 'Updating…',
      incomplete: 'Not ready for flight: the download failed',
      insecure: 'Online only: offline play needs an https address',
      unsupported: 'Online only: this browser window cannot keep the app',
    },
    install: 'Install',
    update: 'Update',
    retry: 'Try again',
    directions: {
      'share-menu': {
        button: 'Install first',
        title: 'Install before you play',
        steps: [
          'Tap Share in the browser’s bar or menu. In a messenger, open this page in Safari first.',
          'Choose “Add to Home Screen”.',
          'Open Seven Feet from its icon, and wait for “Ready for flight”.',
        ],
        why: 'The installed app keeps its own games, apart from this tab. Safari may erase a tab’s games after a week without a visit. To move games you have started here, make a backup and import it in the app.',
      },
      'browser-menu': {
        button: 'How to install',
        title: 'Install from the browser’s menu',
        steps: [
          'Open the browser’s menu. In a messenger, choose “Open in browser” first.',
          'Choose “Install”, “Add to Home screen” or “Add to Dock”.',
          'Open Seven Feet from its icon, and wait for “Ready for flight”.',
        ],
        why: 'If the menu has no such item, bookmark this page: it works offline in a tab too. Each browser and each messenger keeps its own games. To move them, make a backup here and import it there.',
      },
    },
    atRisk: (results: number) => `The browser may erase ${countEn(results, 'result')}`,
    backUp: 'Back up your games',
    notNow: 'Not now',
  },
  {
    states: {
      checking: '',
      preparing: 'Загружаем для игры без сети…',
      ready: 'Готово к полёту: сеть не нужна',
      'update-ready': 'Готово к полёту. Есть новая версия',
      updating: 'Обновляем…',
      incomplete: 'К полёту не готово: загрузка прервалась',
      insecure: 'Только с сетью: для игры без неё нужен адрес с https',
      unsupported: 'Только с сетью: это окно браузера не хранит приложения',
    },
    install: 'Установить',
    update: 'Обновить',
    retry: 'Повторить',
    directions: {
      'share-menu': {
        button: 'Сначала установите',
        title: 'Установите перед игрой',
        steps: [
          'Нажмите «Поделиться» на панели или в меню браузера. Из мессенджера сначала откройте страницу в Safari.',
          'Выберите «На экран „Домой“».',
          'Откройте «Семь футов» по значку и дождитесь надписи «Готово к полёту».',
        ],
        why: 'Приложение хранит партии отдельно от этой вкладки. Если не заходить неделю, Safari может стереть партии вкладки. Чтобы перенести начатые здесь, сделайте резервную копию и загрузите её в приложении.',
      },
      'browser-menu': {
        button: 'Как установить',
        title: 'Установка из меню браузера',
        steps: [
          'Откройте меню браузера. В мессенджере сначала выберите «Открыть в браузере».',
          'Выберите «Установить», «Добавить на главный экран» или «Добавить в Dock».',
          'Откройте «Семь футов» по значку и дождитесь надписи «Готово к полёту».',
        ],
        why: 'Если такого пункта нет, добавьте страницу в закладки: во вкладке она тоже работает без сети. У каждого браузера и мессенджера свои партии. Чтобы перенести их, сделайте резервную копию здесь и загрузите её там.',
      },
    },
    atRisk: (results) =>
      `Браузер может стереть ${countRu(results, 'результат', 'результата', 'результатов')}`,
    backUp: 'Сделать резервную копию',
    notNow: 'Не сейчас',
  },
);
