import { translated } from '../language/language.ts';

export const ladderTexts = translated(
  {
    stars: 'Stars',
    starsOf: (stars: number, most: number) => `Stars: ${stars} of ${most}`,
    next: 'next',
    tryAgain: 'Try again',
    play: 'Play',
    resume: 'Continue',
    practice: 'Practice: this try adds no stars.',
    best: 'Your best',
  },
  {
    stars: 'Звёзды',
    starsOf: (stars, most) => `Звёзд: ${stars} из ${most}`,
    next: 'дальше',
    tryAgain: 'Переиграть',
    play: 'Играть',
    resume: 'Продолжить',
    practice: 'Тренировка: звёзды за эту попытку не идут в зачёт.',
    best: 'Ваш лучший результат',
  },
);
