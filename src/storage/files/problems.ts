import type { InBothLanguages, Language } from '../../engine/languages.ts';
import { DEEPEST_NESTING, LARGEST_FILE, MEGABYTE } from './limits.ts';

const MEGABYTES = LARGEST_FILE / MEGABYTE;

const CAUSES = {
  empty: { en: 'it is empty', ru: 'здесь пусто' },
  'too-large': { en: `it is too large: the limit is ${MEGABYTES} MB`, ru: `размер больше ${MEGABYTES} МБ` },
  'too-deep': {
    en: `it is nested too deeply: the limit is ${DEEPEST_NESTING} levels`,
    ru: `слишком глубокая вложенность: предел — ${DEEPEST_NESTING} уровней`,
  },
  'too-many-parts': {
    en: 'it has too many entries to be a Seven Feet export',
    ru: 'записей слишком много для файла «Семи футов»',
  },
  'other-app': {
    en: 'it is not a Seven Feet export or link, and may be another app’s file',
    ru: 'это не файл и не ссылка «Семи футов» — возможно, файл другого приложения',
  },
  'cut-short': {
    en: 'it is cut short: copy or send the whole of it again',
    ru: 'текст обрезан: скопируйте или перешлите его целиком',
  },
  split: {
    en: 'it was split into pieces, and they do not fit together: remove any names and times that a chat has put between them, or send it as a file',
    ru: 'текст разбит на части, и они не сходятся: уберите имена и время, которые вставил между ними мессенджер, или перешлите его файлом',
  },
  encoding: {
    en: 'some of its letters cannot be read, because it was saved in an old encoding, such as Windows-1251: save it as UTF-8, or use the file as it was exported',
    ru: 'часть букв не читается, потому что файл сохранён в старой кодировке вроде Windows-1251: сохраните его в UTF-8 или возьмите исходный файл',
  },
  'wide-encoding': {
    en: 'some of its letters cannot be read, because it was saved in UTF-32, or in UTF-16 without a byte-order mark: save it as UTF-8, or use the file as it was exported',
    ru: 'часть букв не читается, потому что файл сохранён в UTF-32 или в UTF-16 без метки BOM: сохраните его в UTF-8 или возьмите исходный файл',
  },
  'newer-version': {
    en: 'it comes from a newer version of Seven Feet: update the app to open it',
    ru: 'нужна более новая версия «Семи футов»: обновите приложение',
  },
  'unknown-game': {
    en: 'its game is unknown here, and may need a newer version of Seven Feet',
    ru: 'такой игры здесь нет — возможно, нужна более новая версия «Семи футов»',
  },
  damaged: {
    en: 'it is damaged: it is no longer valid JSON, as happens after editing by hand',
    ru: 'данные повреждены: нарушена разметка JSON — так бывает после правки вручную',
  },
  'link-cut-short': {
    en: 'the link is cut short: copy the whole message, or ask for it again',
    ru: 'ссылка обрезана: скопируйте сообщение целиком или попросите прислать его снова',
  },
  'link-damaged': {
    en: 'the link is damaged: some of its characters were changed or lost',
    ru: 'ссылка повреждена: часть знаков изменилась или потерялась',
  },
  'link-too-large': {
    en: 'the link is too large to be a challenge',
    ru: 'ссылка слишком велика для вызова',
  },
} satisfies Record<string, InBothLanguages<string>>;

/** Why a file, a link or one game in a file cannot be taken. */
export interface FileProblem {
  readonly ok: false;
  readonly reason: keyof typeof CAUSES | 'illegal-setup' | 'illegal-action';
  /** A clause to follow a colon: "action 41 is illegal: the hold is full". */
  readonly cause: InBothLanguages<string>;
}

export type Read<Value> = { readonly ok: true; readonly value: Value } | FileProblem;

export function problem(reason: keyof typeof CAUSES): FileProblem {
  return { ok: false, reason, cause: CAUSES[reason] };
}

function detailed(
  reason: FileProblem['reason'],
  opening: FileProblem['cause'],
  detail: FileProblem['cause'],
): FileProblem {
  return {
    ok: false,
    reason,
    cause: { en: `${opening.en}: ${detail.en}`, ru: `${opening.ru}: ${detail.ru}` },
  };
}

export function badField(field: string): FileProblem {
  return detailed(
    'damaged',
    { en: 'it is damaged', ru: 'данные повреждены' },
    {
      en: `"${field}" is missing or wrong`,
      ru: `поле «${field}» отсутствует или неверно`,
    },
  );
}

export function illegalSetup(why: FileProblem['cause']): FileProblem {
  return detailed('illegal-setup', { en: 'the set-up is illegal', ru: 'недопустимые условия партии' }, why);
}

/** `number` counts from 1. */
export function illegalAction(number: number, why: FileProblem['cause']): FileProblem {
  const opening = { en: `action ${number} is illegal`, ru: `действие ${number} недопустимо` };
  return detailed('illegal-action', opening, why);
}

export function inRivalRun({ reason, cause }: FileProblem): FileProblem {
  return detailed(reason, { en: 'in the rival’s run', ru: 'в партии соперника' }, cause);
}

/** The cause as a sentence of its own. */
export function describeProblem({ cause }: FileProblem, language: Language): string {
  return `${cause[language].charAt(0).toUpperCase()}${cause[language].slice(1)}.`;
}
