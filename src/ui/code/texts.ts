import { translated } from '../language/language.ts';

export const codeTexts = translated(
  {
    code: 'Code',
    purpose: 'On another phone it starts the same deal and dice.',
    enter: 'Enter code',
    dealing: 'Dealing…',
  },
  {
    code: 'Код',
    purpose: 'На другом телефоне он даст тот же расклад и те же броски.',
    enter: 'Ввести код',
    dealing: 'Сдаём…',
  },
);
