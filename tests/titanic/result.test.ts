import { expect, test } from 'vitest';
import { tasks } from '../../src/games/titanic/bots/index.ts';
import { placeNamed } from '../../src/games/titanic/data/liner.ts';
import { DEFAULT_SETUP } from '../../src/games/titanic/rules/setup.ts';
import { describeFinding } from '../../src/games/titanic/ui/result/describe-finding.ts';
import { setbacksOf } from '../../src/games/titanic/ui/result/fates.ts';
import { Night } from './nights.ts';
import { arrange, FIRST, SAILOR, THIRD } from './table.ts';

test('the review lists every lost card and every seat left empty', () => {
  const table = arrange({
    turn: 6,
    cards: { [THIRD]: 'E2f waiting', [FIRST]: 'seated', [FIRST + 1]: 'seated', [SAILOR]: 'B10' },
    boats: { 1: { plain: [FIRST, FIRST + 1], word: 'launch' } },
  });
  const lines = setbacksOf(table.playTo(37).position).map(({ turn, title, detail }) =>
    `${turn} ${title}: ${detail}`.replace(/\s/g, ' '),
  );
  expect(lines).toContain('7 3rd class: Lost to the flooding on E deck');
  expect(lines).toContainEqual(expect.stringMatching(/^6 Boat 1 left with its white circle empty/));
  expect(lines).toContainEqual(expect.stringMatching(/^14 Boat 2 closed unfilled: 4 seats unused/));
});

test('the lesson of the night finds the one bad order among good ones', async () => {
  const night = Night.start(DEFAULT_SETUP, 17);
  const follow = async (until: () => boolean) => {
    while (night.question && !until()) night.commit((await night.hint()).option ?? null);
  };
  await follow(() => night.view.loading !== null);
  // The captain stands idle while the first two boats close.
  const wait = () =>
    night.open({ type: 'orders', cards: [0] }).question.options.find(({ key }) => key === 'wait.0');
  night.commit(wait());
  while (night.view.turn < 15) {
    const { subject, owed } = night.question;
    const captain = subject.type === 'orders' && subject.cards[0] === 0;
    night.commit(captain ? wait() : owed ? (await night.hint()).option : null);
  }
  const { findings } = tasks.lesson({ setup: DEFAULT_SETUP, seed: 17, actions: night.log });
  expect(night.log[findings[0].index]).toBe('wait.0');
  expect(describeFinding(findings[0])).toMatchInlineSnapshot(`
    {
      "sentences": [
        "On average dice, that costs about 2.9 cards.",
        "Better: leave things as they were.",
      ],
      "title": "Turn 4. The captain: wait here",
    }
  `);
}, 60_000);

test.each([
  [20, /^Better: stern deck\.$/],
  [27, /^Better: stern deck, with further orders/],
])('on turn %i, a lesson says whether its better order is safe if left alone', (turn, advice) => {
  const cards = [FIRST];
  const { sentences } = describeFinding({
    before: arrange({ turn, cards: { [FIRST]: 'S8' } }).position,
    actions: [{ type: 'wait', card: FIRST }],
    cards,
    better: [{ action: { type: 'go', card: FIRST, goal: placeNamed('B10') }, cards }],
    cost: 1,
    sequel: { blocked: null, strayed: 0, lost: [], closed: 0, dark: false },
  });
  expect(sentences.at(-1)).toMatch(advice);
});
