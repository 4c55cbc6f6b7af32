import { translated } from '../../ui/language/language.ts';

export const entryTexts = translated(
  {
    title: 'Play by code',
    intro:
      'Seven digits give two phones the same game, deal and dice, with no network. A solo run shows its code at the start, in its menu and on its result.',
    field: 'The code’s seven digits',
    refusals: {
      'not-digits': () => 'A code has only digits.',
      short: (length: number) => `A code has 7 digits, and this has ${length}.`,
      long: (length: number) => `A code has only 7 digits, and this has ${length}.`,
      slip: () => 'A digit is wrong or out of place. Ask for the code again.',
      unknown: () => 'This version has no such game. Check the code, or update the app.',
    },
    begun: 'You have already begun this run.',
    start: 'Start',
    resume: 'Continue',
    practise: 'Practise',
  },
  {
    title: 'Игра по коду',
    intro:
      'Семь цифр дают двум телефонам одну игру, один расклад и одни броски, без всякой сети. Код одиночной партии виден в её начале, в меню и в итогах.',
    field: 'Семь цифр кода',
    refusals: {
      'not-digits': () => 'В коде бывают только цифры.',
      short: (length) => `В коде 7 цифр, а здесь ${length}.`,
      long: (length) => `В коде всего 7 цифр, а здесь ${length}.`,
      slip: () => 'Одна из цифр неверна или не на месте. Переспросите код.',
      unknown: () => 'В этой версии такой игры нет. Проверьте код или обновите приложение.',
    },
    begun: 'Вы уже начали эту партию.',
    start: 'Начать',
    resume: 'Продолжить',
    practise: 'Тренировка',
  },
);
