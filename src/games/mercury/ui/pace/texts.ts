import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';
import { movesEn, movesRu } from '../texts/names.ts';

export const paceTexts = translated(
  {
    of: (finish: number) => `of ≈${finish}`,
    against: { par: 'Against par', best: 'Against best', rival: 'Against rival' },
    names: { par: 'Par', best: 'Your best', rival: 'Your rival' },
    you: 'You',
    inMoves: (size: string, ahead: boolean) => `${size} ${ahead ? 'ahead' : 'behind'}`,
    inCertificates: (size: string, ahead: boolean) => `${ahead ? '+' : '−'}${size} cert.`,
    level: 'level',
    about: (moves: number) => `about ${movesEn(moves)}`,
    lost: (count: number) => `${countEn(count, 'certificate')} lost`,
    meaning:
      'The projected finish is the moves so far plus the best plan that the computer finds for the rest. It changes only when you throw.',
    hiddenShip: 'On the same dice a ranked run shows only the ghost’s pace, not its ship.',
    bestNote: 'You race your best ranked run of this set-up, once you have one.',
    rivalNote: 'A challenge is always raced against its sender.',
  },
  {
    of: (finish) => `из ≈${finish}`,
    against: { par: 'Против эталона', best: 'Против рекорда', rival: 'Против соперника' },
    names: { par: 'Эталон', best: 'Ваш рекорд', rival: 'Соперник' },
    you: 'Вы',
    inMoves: (size, ahead) => `${ahead ? 'лучше' : 'хуже'} на ${size}`,
    inCertificates: (size, ahead) => `${ahead ? '+' : '−'}${size} серт.`,
    level: 'вровень',
    about: (moves) => `примерно ${movesRu(moves)}`,
    lost: (count) => `минус ${countRu(count, 'сертификат', 'сертификата', 'сертификатов')}`,
    meaning:
      'Прогноз финиша — это сделанные ходы плюс лучший план, какой компьютер находит на остаток. Он меняется только с броском.',
    hiddenShip: 'Если броски те же, в зачётной партии виден только темп призрака, но не его судно.',
    bestNote: 'Вы соревнуетесь со своей лучшей зачётной партией на тех же условиях, если она уже есть.',
    rivalNote: 'В вызове вы всегда соревнуетесь с тем, кто его прислал.',
  },
);
