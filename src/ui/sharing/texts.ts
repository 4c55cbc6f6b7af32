import { translated } from '../language/language.ts';

export const sharingTexts = translated(
  {
    exportTitle: 'Export',
    exportAbout: 'The file holds every move. To open it on any device, choose Games, then Import.',
    unreadableAbout:
      'The file holds this save exactly as it is stored. A newer Seven Feet may be able to read it.',
    file: 'File',
    share: 'Share',
    shareDetail: 'By mail, by message or to your cloud',
    save: 'Save as a file',
    arrived: 'I have the file',
    arrivedDetail: 'Look in your downloads first',
    copy: 'Copy as text',
    copyDetail: 'To paste into a note or a message',
    tooLongToCopy: 'It is too long to copy as text.',
    done: {
      shared: 'Handed over for sharing',
      requested: 'The browser was asked to save the file. If none appears, try another way.',
      copied: 'Copied',
    },
    failed: 'The browser would not do that. Try another way.',
    byHand: 'The browser would not copy it. Select this text and copy it yourself.',
  },
  {
    exportTitle: 'Экспорт',
    exportAbout:
      'В файле записан каждый ход. Чтобы открыть его на любом устройстве, выберите «Партии», затем «Импорт».',
    unreadableAbout:
      'В файле эта запись сохранена как есть. Возможно, её прочитает более новая версия «Семи футов».',
    file: 'Файл',
    share: 'Поделиться',
    shareDetail: 'По почте, в мессенджере или в облако',
    save: 'Сохранить в файл',
    arrived: 'Файл у меня',
    arrivedDetail: 'Сначала найдите его в загрузках',
    copy: 'Скопировать текстом',
    copyDetail: 'Чтобы вставить в заметку или сообщение',
    tooLongToCopy: 'Файл слишком велик, чтобы скопировать его текстом.',
    done: {
      shared: 'Передано для отправки',
      requested: 'Мы попросили браузер сохранить файл. Если он не появился, попробуйте другой способ.',
      copied: 'Скопировано',
    },
    failed: 'Браузер не дал этого сделать. Попробуйте другой способ.',
    byHand: 'Браузер не дал скопировать. Выделите этот текст и скопируйте его сами.',
  },
);
