import { translated } from '../language/language.ts';
import { countEn, countRu, number } from '../language/numbers.ts';
import type { Score } from './ranking.ts';

export const resultTexts = translated(
  {
    ahead: (size: string) => `${size} ahead`,
    behind: (size: string) => `${size} behind`,
    better: 'ahead',
    worse: 'behind',
    level: 'level',
    you: 'you are',
    best: 'Your best',
    runs: (count: number) => countEn(count, 'run'),
    bestAgainstPar: 'Your best against par',
    newRecord: 'New record',
    firstRecord: 'Your first record in this set-up',
    formerBest: 'Former best',
    par: 'Par',
    parMeaning: 'The computer, on the same dice',
    againstPar: (gap: string) => `Against par: ${gap}`,
    workingOutPar: 'Working out par…',
    noPar: 'Par could not be worked out this time.',
    rival: 'Your rival',
    practice: 'Practice: this run does not count for your records.',
    imported: 'Someone else’s game: it does not count for your records.',
    daily: (date: string) => `Daily run, ${date}`,
    calendar: 'Calendar and streak',
    practiceMark: 'practice',
    invitation: 'Same deal, same dice. Can you do better?',
    matchIt: 'Same deal, same dice. Can you match it?',
    copied: 'The result and the link are copied.',
    copyByHand: 'Copy this to send it:',
    tooLong: 'This run is too long for a link. Export it instead.',
  },
  {
    ahead: (size) => `лучше на\u00a0${size}`,
    behind: (size) => `хуже на\u00a0${size}`,
    better: 'лучше',
    worse: 'хуже',
    level: 'вровень',
    you: 'вы сыграли',
    best: 'Ваш рекорд',
    runs: (count) => countRu(count, 'партия', 'партии', 'партий'),
    bestAgainstPar: 'Ваш рекорд против эталона',
    newRecord: 'Новый рекорд',
    firstRecord: 'Ваш первый рекорд в таких условиях',
    formerBest: 'Прежний рекорд',
    par: 'Эталон',
    parMeaning: 'Компьютер с теми же бросками',
    againstPar: (gap) => `Против эталона: ${gap}`,
    workingOutPar: 'Считаем эталон…',
    noPar: 'На этот раз эталон посчитать не удалось.',
    rival: 'Соперник',
    practice: 'Тренировка: эта партия не идёт в рекорды.',
    imported: 'Чужая партия: в ваши рекорды она не идёт.',
    daily: (date) => `Партия дня, ${date}`,
    calendar: 'Календарь и серия',
    practiceMark: 'тренировка',
    invitation: 'Тот же расклад, те же броски. Сыграете лучше?',
    matchIt: 'Тот же расклад, те же броски. Сыграете не хуже?',
    copied: 'Результат и ссылка скопированы.',
    copyByHand: 'Скопируйте, чтобы отправить:',
    tooLong: 'Партия слишком длинна для ссылки. Её можно экспортировать.',
  },
);

/** "4 ahead", "12 behind" or "level". Only a score's last item is in the unit that players count. */
export function describeMargin(margin: Score): string {
  const texts = resultTexts.value;
  const item = margin.findIndex((difference) => difference !== 0);
  const difference = margin[item];
  if (difference === undefined) return texts.level;
  if (item < margin.length - 1) return difference < 0 ? texts.better : texts.worse;
  return (difference < 0 ? texts.ahead : texts.behind)(number(Math.abs(difference)));
}
