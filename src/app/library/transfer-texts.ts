import { translated } from '../../ui/language/language.ts';
import { countEn, countRu, number } from '../../ui/language/numbers.ts';

export const transferTexts = translated(
  {
    importAbout:
      'Open an exported game or a backup, or paste its text or a challenge link. You see what will be added first.',
    pasteHere: 'Paste a game or a link here',
    chooseFile: 'Choose a file',
    check: 'Check',
    checking: 'Checking every move…',
    storing: 'Saving…',
    wait: 'One moment.',
    refused: 'Nothing was imported',
    unreadableFile: 'The device would not hand over that file. Choose it again, or paste its text.',
    couldNotCheck: 'Part of the app did not load. Connect to the network and try again.',
    previewGames: 'Nothing is stored until you confirm.',
    effects: {
      added: 'New',
      extended: 'Continued further',
      copied: 'Played differently: both are kept',
      marked: 'Name or marks updated',
      unchanged: 'Already here',
    },
    traces: 'Deleted runs',
    tracesDetail: 'They stay deleted, but count for the calendar, the streak and dice already seen.',
    warnings: {
      repeat: (games: number) =>
        `You already have an attempt on the same dice here, and it keeps its day and its record. ${countEn(games, 'game')} from this file will be practice.`,
      practice: (games: number) =>
        `This file marks ${countEn(games, 'run')} of yours as practice, after a hint or an undo elsewhere. Practice leaves Records.`,
    },
    cannotImport: (games: number) => `${countEn(games, 'game')} cannot be imported`,
    gameNumber: (place: number) => `Game ${number(place)}`,
    andMore: (left: number) => `and ${number(left)} more`,
    whose: 'Whose games? Only yours count in records',
    owners: { mine: 'Mine', theirs: 'Someone else’s' },
    withSettings: 'Restore the settings too',
    importGames: (games: number) => (games > 0 ? `Import ${countEn(games, 'game')}` : 'Import'),
    nothingNew: 'Nothing new',
    imported: (games: number) => (games > 0 ? `${countEn(games, 'game')} imported` : 'Imported'),
    stoppedAfter: (games: number) =>
      `Games stored so far: ${number(games)}. It is safe to import the same file again.`,
    storage: 'Storage',
    used: (megabytes: number) => `${number(megabytes)}\u00a0MB used`,
    usedDetail: 'Games and the app itself',
    persistent: 'Storage is persistent',
    persistentDetail: 'The browser will not clear your games by itself.',
    evictable: 'Storage is not persistent',
    evictableDetail: 'The browser may clear games that lie unused. Tap to ask it not to.',
    unknowable: 'The browser does not say whether it will keep your games',
    declined: 'The browser said no. Installing the app usually helps, and a backup always does.',
    backupDetail: 'All games and settings in a file',
    importDetail: 'A game, a backup or a challenge link',
    gathering: 'Gathering your games…',
    backupHolds: (games: number) =>
      `${countEn(games, 'game')} and your settings. Keep a copy off this device.`,
    backupParts: (files: number) => `It takes ${countEn(files, 'file')}: keep them all.`,
    backupUnreadable: 'The last holds the saves that cannot be read here.',
  },
  {
    importAbout:
      'Откройте файл партии или резервную копию либо вставьте их текст или ссылку-вызов. Сначала вы увидите, что добавится.',
    pasteHere: 'Вставьте сюда партию или ссылку',
    chooseFile: 'Выбрать файл',
    check: 'Проверить',
    checking: 'Проверяем каждый ход…',
    storing: 'Сохраняем…',
    wait: 'Одну секунду.',
    refused: 'Ничего не добавлено',
    unreadableFile: 'Не удалось прочитать этот файл. Выберите его ещё раз или вставьте его текст.',
    couldNotCheck: 'Часть приложения не загрузилась. Подключитесь к сети и попробуйте ещё раз.',
    previewGames: 'Пока вы не подтвердите, ничего не запишется.',
    effects: {
      added: 'Новые',
      extended: 'С продолжением',
      copied: 'Сыграны иначе: останутся оба варианта',
      marked: 'С новым названием или отметками',
      unchanged: 'Уже есть',
    },
    traces: 'Удалённые партии',
    tracesDetail: 'Они не вернутся в список, но учтутся в календаре, серии и уже виденных бросках.',
    warnings: {
      repeat: (games) =>
        `Здесь уже есть ваша попытка с теми же бросками: день и рекорд останутся за ней. ${countRu(games, 'партия из файла станет', 'партии из файла станут', 'партий из файла станут')} тренировкой.`,
      practice: (games) =>
        `После подсказки или отмены хода в другой копии ${countRu(games, 'ваша партия станет', 'ваши партии станут', 'ваших партий станут')} тренировкой. Тренировки в рекорды не идут.`,
    },
    cannotImport: (games) => `Не удастся добавить ${countRu(games, 'партию', 'партии', 'партий')}`,
    gameNumber: (place) => `Партия ${number(place)}`,
    andMore: (left) => `и ещё ${number(left)}`,
    whose: 'Чьи партии? В рекорды идут только ваши',
    owners: { mine: 'Мои', theirs: 'Чужие' },
    withSettings: 'Восстановить и настройки',
    importGames: (games) =>
      games > 0 ? `Добавить ${countRu(games, 'партию', 'партии', 'партий')}` : 'Восстановить',
    nothingNew: 'Ничего нового',
    imported: (games) => (games > 0 ? `Добавлено партий: ${number(games)}` : 'Восстановлено'),
    stoppedAfter: (games) =>
      `Уже записано партий: ${number(games)}. Тот же файл можно смело открыть ещё раз.`,
    storage: 'Хранилище',
    used: (megabytes) => `Занято ${number(megabytes)}\u00a0МБ`,
    usedDetail: 'Партии и само приложение',
    persistent: 'Хранилище постоянное',
    persistentDetail: 'Сам браузер ваши партии не сотрёт.',
    evictable: 'Хранилище временное',
    evictableDetail:
      'Браузер может стереть партии, если долго не играть. Нажмите, чтобы запросить постоянное хранение.',
    unknowable: 'Браузер не сообщает, будет ли хранить ваши партии',
    declined: 'Браузер отказал. Обычно помогает установка приложения, а резервная копия — всегда.',
    backupDetail: 'Все партии и настройки в файле',
    importDetail: 'Партия, резервная копия или ссылка-вызов',
    gathering: 'Собираем партии…',
    backupHolds: (games) =>
      `${countRu(games, 'партия', 'партии', 'партий')} и ваши настройки. Храните копию не только на этом устройстве.`,
    backupParts: (files) => `Копия занимает ${countRu(files, 'файл', 'файла', 'файлов')}: сохраните все.`,
    backupUnreadable: 'В последнем — сохранения, которые здесь не читаются.',
  },
);
