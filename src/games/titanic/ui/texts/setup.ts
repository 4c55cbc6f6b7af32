import type { Summary } from '../../../../engine/rules.ts';
import { levelTitle, starText } from '../../../../ui/ladder/ladder.ts';
import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';
import { isSolo, peopleOf, type Setup } from '../../rules/setup.ts';
import { ladder } from '../ladder.ts';
import { drillTexts } from './drills.ts';
import { names } from './names.ts';
import { playTexts } from './play.ts';

export const setupTexts = translated(
  {
    intro: 'Three roles work together for one score: the cards saved.',
    picture: 'The liner as the night begins',
    berths: 'Berths',
    berthNames: { standard: 'Standard', shuffled: 'Shuffled' },
    berthsAre: { standard: 'Standard berths', shuffled: 'Shuffled berths' },
    berthNotes: {
      standard: 'Everyone starts on their mark, and the result earns a rank.',
      shuffled: 'Passengers and sailors start somewhere new each time, and you play against par.',
    },
    who: 'Who plays',
    alone: 'Just me',
    shared: 'Share the roles',
    roles: ['Captain and 2nd class', 'Sailors and 1st class', '3rd class and the Carpathia'],
    start: 'Start',
    players: (count: number) => countEn(count, 'player'),
    withComputer: 'with the computer',
    computerOnly: 'the computer plays',
    saved: (count: number) => `${count} saved`,
    soFar: (turn: number, saved: number) => `Turn ${turn}, ${saved} saved`,
  },
  {
    intro: 'Три роли действуют сообща, и счёт у них один: число спасённых карточек.',
    picture: 'Лайнер в начале ночи',
    berths: 'Расстановка',
    berthNames: { standard: 'Обычная', shuffled: 'Случайная' },
    berthsAre: { standard: 'Обычная расстановка', shuffled: 'Случайная расстановка' },
    berthNotes: {
      standard: 'Все начинают на своих местах, за результат даётся звание.',
      shuffled:
        'Пассажиры и матросы всякий раз начинают в новых местах, а результат сравнивается с эталоном.',
    },
    who: 'Кто играет',
    alone: 'Только я',
    shared: 'Разделить роли',
    roles: ['Капитан и 2‑й класс', 'Матросы и 1‑й класс', '3‑й класс и «Карпатия»'],
    start: 'Начать',
    players: (count) => countRu(count, 'игрок', 'игрока', 'игроков'),
    withComputer: 'с компьютером',
    computerOnly: 'играет компьютер',
    saved: (count) => countRu(count, 'спасённый', 'спасённых', 'спасённых'),
    soFar: (turn, saved) => `Ход ${turn}, спасено ${saved}`,
  },
);

export function describeSetup(setup: Setup): string {
  const texts = setupTexts.value;
  const berths = levelTitle(ladder.value, setup.drill) ?? texts.berthsAre[setup.berths];
  if (isSolo(setup)) return berths;
  const people = peopleOf(setup.roles).length;
  if (people === 0) return `${berths} · ${texts.computerOnly}`;
  return `${berths} · ${texts.players(people)}${setup.roles.includes(null) ? ` ${texts.withComputer}` : ''}`;
}

export function describeRun({ finished, achieved, goal, turn, level }: Summary): string {
  if (level) return drillTexts.value.reached(playTexts.value.outOf(achieved, goal), turn);
  return finished ? setupTexts.value.saved(achieved) : setupTexts.value.soFar(turn, achieved);
}

export function describeResult(summary: Summary): string {
  return summary.stars ? `${starText(summary.stars)} ${describeRun(summary)}` : describeRun(summary);
}

export function rankName(rank: string): string {
  const ranks: Readonly<Record<string, string>> = names.value.ranks;
  return ranks[rank] ?? rank;
}
