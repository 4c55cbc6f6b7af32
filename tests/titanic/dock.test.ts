import { describe, expect, test } from 'vitest';
import { type Draw, pick, stream } from '../../src/engine/chance.ts';
import { LANGUAGES } from '../../src/engine/languages.ts';
import { range } from '../../src/engine/lists.ts';
import { tasks } from '../../src/games/titanic/bots/index.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import type { Option } from '../../src/games/titanic/ui/driver/options.ts';
import {
  hintedOption,
  nextQuestion,
  type OrderQuestion,
  questionAbout,
} from '../../src/games/titanic/ui/driver/questions.ts';
import { describeOption } from '../../src/games/titanic/ui/play/describe-option.ts';
import {
  describeQuestion,
  describeStops,
  describeWarning,
  warningsIn,
} from '../../src/games/titanic/ui/play/describe-stop.ts';
import { describeThing } from '../../src/games/titanic/ui/play/describe-thing.ts';
import { describeFates, setbacksOf } from '../../src/games/titanic/ui/result/fates.ts';
import { describeEvent } from '../../src/games/titanic/ui/texts/events.ts';
import { changeSettings } from '../../src/ui/settings.ts';
import { arrange, CAPTAIN, FIRST, MIDSHIP, O1, SAILOR, Table, THIRD } from './table.ts';

type Chooser = (question: OrderQuestion, table: Table) => Option;

/** Plays as the dock does: an answer to each question, and otherwise the main button. */
function playFromDock(seed: number, choose: Chooser, visit: (table: Table) => void = () => {}) {
  const table = new Table(
    titanic.start({ berths: seed % 2 === 0 ? 'standard' : 'shuffled', roles: [0, 0, 0] }, seed),
  );
  let [touches, declined] = [0, false];
  for (; !table.position.over && touches < 500; touches++) {
    visit(table);
    const question = nextQuestion(table.view, declined);
    const actions = question ? choose(question, table).actions : [{ type: 'play' } as const];
    declined = question !== null && (declined || actions.length === 0);
    table.act(...actions.map(titanic.encode));
    if (question && question.subject.type !== 'choice') continue;
    while (!table.position.over && table.view.stops.length === 0) table.act('play');
  }
  return { table, touches };
}

const firstCard: Chooser = ({ options }) => options[0];
const anyCard =
  (draw: Draw): Chooser =>
  ({ options }) =>
    pick(options, draw);
const hintedCard: Chooser = (question, { view }) => {
  const advice = tasks.hint({
    view,
    cards: question.subject.type === 'choice' ? [] : question.subject.cards,
  });
  return advice.action.type === 'play' ? question.options[0] : hintedOption(view, question, advice);
};

describe('a game from the dock', () => {
  test.each([
    ['the first card', () => firstCard, 150],
    ['the hinted card', () => hintedCard, 200],
    ['any card', (seed: number) => anyCard(stream(seed, 'dock')), 250],
  ])('ends within its touches when %s is taken', (_name, chooser, most) => {
    for (const seed of range(8)) expect(playFromDock(seed, chooser(seed)).touches).toBeLessThanOrEqual(most);
  });

  test.each(LANGUAGES)('has whole sentences for everything in %s', (language) => {
    changeSettings({ language });
    const said: unknown[] = [];
    for (const seed of range(3)) {
      const { table } = playFromDock(
        seed,
        seed === 0 ? firstCard : anyCard(stream(seed, 'dock')),
        ({ view }) => {
          const question = nextQuestion(view);
          if (question)
            said.push(
              describeQuestion(view, question),
              ...question.options.flatMap((option) =>
                Object.values({ ...describeOption(view, option, question.subject), card: '' }),
              ),
            );
          said.push(
            describeStops(view),
            warningsIn(view).map((warning) => describeWarning(view, warning)),
          );
          said.push(describeThing(view, { type: 'card', card: view.turn % 32, place: null }).sentences);
        },
      );
      said.push(
        table.events.map((event) => describeEvent(event, table.position)),
        describeFates(table.position.cards),
      );
    }
    const text = said.flat().filter(Boolean).join('\n');
    expect(text).not.toMatch(/undefined|NaN|Infinity|null|false|\[object/);
    expect(text).not.toMatch(language === 'ru' ? /[a-z]{2}/ : /[а-я]/);
    changeSettings({ language: 'en' });
  });
});

describe('an order’s card', () => {
  const cardsFor = (table: Table, id: number) => {
    const question = questionAbout(table.view, { type: 'orders', cards: [id] });
    return question.options.map((option) => describeOption(table.view, option, question.subject));
  };

  test('gives the turns, the flooding and the boats that will be open, nearest first, and “wait” last', () => {
    const cards = cardsFor(arrange({ turn: 9, cards: { [FIRST]: 'C4' } }), FIRST);
    expect(cards.map(({ title }) => title.replace(/\s/g, ' '))).toEqual([
      'Station I',
      'Station II',
      'Station III',
      'Poop',
      'Wait',
    ]);
    expect(cards[0].lines.join(' / ').replace(/\s/g, ' ')).toBe(
      '3 turns · way floods on 18 / boat 2 to turn 14',
    );
  });

  test('offers a blocked card the way round, and says what blocks it', () => {
    const cards = { [CAPTAIN]: 'S8', [MIDSHIP]: 'C6f waiting', [MIDSHIP + 1]: 'C6a waiting', [SAILOR]: 'D6' };
    const table = arrange({ cards }).act('wait.0', `go.${SAILOR}.S8`, 'play', 'play');
    const question = nextQuestion(table.view) as OrderQuestion;
    expect([question.owed, question.options[0].actions]).toEqual([false, [{ type: 'round', card: SAILOR }]]);
    expect(describeQuestion(table.view, question)).toMatch(/^Sailor cannot pass C6: 1st class\s×2/);
  });

  test('asks once for everyone left at a station whose boats have gone', () => {
    const table = arrange({
      turn: 15,
      cards: { [CAPTAIN]: 'S6', [O1]: 'S4', [SAILOR]: 'S4', [THIRD]: 'S4' },
    }).act('load.3');
    expect(nextQuestion(table.view)?.subject.cards).toEqual([O1, SAILOR, THIRD]);
  });
});

test('the review lists every lost card and every seat left empty', () => {
  const table = arrange({
    turn: 6,
    cards: { [THIRD]: 'E2f waiting', [FIRST]: 'seated', [FIRST + 1]: 'seated', [SAILOR]: 'B10' },
    boats: { 1: { plain: [FIRST, FIRST + 1], word: 'launch' } },
  });
  const lines = setbacksOf(table.playTo(37).position).map(({ turn, title, detail }) =>
    `${turn} ${title}: ${detail}`.replace(/\s/g, ' '),
  );
  expect(lines).toContain('7 3rd class: Lost to the flooding, E2');
  expect(lines).toContainEqual(expect.stringMatching(/^6 Boat 1 left with its white circle empty/));
  expect(lines).toContainEqual(expect.stringMatching(/^14 Boat 2 closed unfilled: 4 seats unused/));
});
