import { translated } from '../../ui/language/language.ts';

export const offlineTexts = translated(
  {
    states: {
      checking: '',
      preparing: 'Downloading for offline play…',
      ready: 'Ready for flight: no network needed',
      'update-ready': 'Ready for flight',
      updating: 'Updating…',
      incomplete: 'Not ready for flight: the download failed',
      insecure: 'Online only: offline play needs an https address',
      unsupported: 'Online only: this browser window cannot keep the app',
    },
    install: 'Install',
    update: 'Update',
    retry: 'Try again',
    directions: 'Install first: Share → Add to Home Screen',
    directionsTitle: 'Install before you play',
    steps: [
      'Tap Share in the browser’s bar or menu.',
      'Choose “Add to Home Screen”.',
      'Open Seven Feet from its icon, and wait for “Ready for flight”.',
    ],
    why: 'The installed app keeps its own games, apart from this tab. Safari may erase a tab’s games after a week without a visit. To move games you have started here, make a backup and import it in the app.',
  },
  {
    states: {
      checking: '',
      preparing: 'Загружаем для игры без сети…',
      ready: 'Готово к полёту: сеть не нужна',
      'update-ready': 'Готово к полёту',
      updating: 'Обновляем…',
      incomplete: 'К полёту не готово: загрузка прервалась',
      insecure: 'Только с сетью: для игры без неё нужен адрес с https',
      unsupported: 'Только с сетью: это окно браузера не хранит приложения',
    },
    install: 'Установить',
    update: 'Обновить',
    retry: 'Повторить',
    directions: 'Сначала установите: Поделиться → На экран «Домой»',
    directionsTitle: 'Установите перед игрой',
    steps: [
      'Нажмите «Поделиться» на панели или в меню браузера.',
      'Выберите «На экран „Домой“».',
      'Откройте «Семь футов» по значку и дождитесь надписи «Готово к полёту».',
    ],
    why: 'Приложение хранит партии отдельно от этой вкладки. Если не заходить неделю, Safari может стереть партии вкладки. Чтобы перенести начатые здесь, сделайте резервную копию и загрузите её в приложении.',
  },
);
