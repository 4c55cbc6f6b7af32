import { describe, expect, test } from 'vitest';
import { pick, stream } from '../../src/engine/chance.ts';
import { LANGUAGES } from '../../src/engine/languages.ts';
import { range } from '../../src/engine/lists.ts';
import { STATIONS } from '../../src/games/titanic/data/liner.ts';
import { savedCount } from '../../src/games/titanic/rules/outcome.ts';
import { isPersons } from '../../src/games/titanic/rules/roles.ts';
import { DEFAULT_SETUP, readSetup } from '../../src/games/titanic/rules/setup.ts';
import { presentForecast } from '../../src/games/titanic/ui/driver/rows.ts';
import { describeOption } from '../../src/games/titanic/ui/play/describe-option.ts';
import { describeOdds, describeQuestion } from '../../src/games/titanic/ui/play/describe-stop.ts';
import { describeTurn } from '../../src/games/titanic/ui/play/describe-turn.ts';
import { describeFates } from '../../src/games/titanic/ui/result/fates.ts';
import { describeEvent } from '../../src/games/titanic/ui/texts/events.ts';
import { seatName } from '../../src/games/titanic/ui/texts/names.ts';
import { changeSettings } from '../../src/ui/settings.ts';
import { firstRow, Night, setupFor } from './nights.ts';
import { AFT, arrange, CAPTAIN, FIRST, MIDSHIP, O1, O2, O3, SAILOR, SECOND, STERN, THIRD } from './table.ts';

const plain = (text: string) => text.replace(/\s/g, ' ');
const situation = ({ view, notes }: Night) => ({ view, intents: notes.intents });
const asked = (night: Night) => plain(describeQuestion(situation(night), night.question));
const rows = ({ view, question }: Night) =>
  question.options
    .map((option) => describeOption(view, option, question.subject))
    .map(({ title, line, value }) => plain([title, line, value].filter(Boolean).join(' | ')));

/** The captain is told to wait, so that the dock asks about the others. */
const dock = (arrangement, ...tokens: string[]) =>
  Night.from(arrange(arrangement).act(...(arrangement.turn >= 22 ? [] : ['wait.0']), ...tokens));
const MIDSHIP_GROUP = { [MIDSHIP]: 'C6f waiting', [MIDSHIP + 1]: 'C6a waiting' };

describe('the rows', () => {
  test('give one consequence each, the earliest arrival first and waiting last', () => {
    expect(rows(dock({ turn: 9, cards: { [FIRST]: 'C4' } }))).toMatchInlineSnapshot(`
      [
        "Station I | Arrives, in time for boat 2 | turn 11",
        "Station II | Leaves boat 2 short of people | turn 13",
        "Station III | Leaves boat 2 short of people | turn 15",
        "Stern deck | Away from the boats | turn 15",
        "Wait here | Floods on turn 15; you will be asked again first | 1 at risk",
      ]
    `);
  });

  test('count those of a crowd who miss the boat, and name a boat that the last are in time for', () => {
    const cards = Object.fromEntries(range(6).map((index) => [FIRST + index, 'S4']));
    expect(rows(dock({ turn: 18, cards }))[0]).toMatchInlineSnapshot(
      `"Station II | Two miss the last boat there | turn 20"`,
    );
  });

  test('say when an errand comes too late', () => {
    const night = Night.from(arrange({ turn: 10, cards: { [CAPTAIN]: 'S8', [O2]: 'D3f waiting' } }));
    expect(rows(night).at(-1)).toMatchInlineSnapshot(
      `"Go to the 2nd-class officer | The water gets there first, on turn 11 | 1 lost"`,
    );
  });

  test('say whom else an order dooms', () => {
    const night = dock({ turn: 8, cards: { [FIRST]: 'C3', [FIRST + 1]: 'C3', [FIRST + 2]: 'C2 alone' } });
    expect(rows(night).at(-1)).toMatchInlineSnapshot(
      `"Wait here | Floods on turn 13; you will be asked again first; holds up 1st class: one may be lost | 3 at risk"`,
    );
  });

  test('name no place that the water will keep them from, and count every loss in their sentence', () => {
    const column = Object.fromEntries(
      ['C11', 'D11f', 'D11a', 'E11f', 'E11a'].map((place, index) => [STERN + index, `${place} column`]),
    );
    expect(rows(dock({ turn: 17, cards: { [O3]: 'E10a', ...column } }))).toMatchInlineSnapshot(`
      [
        "Wait here | Three may be lost on turns 21–30 | 3 at risk",
        "Stern deck | Three may be lost on turns 21–23 | 3 at risk",
      ]
    `);
  });

  test('say that a column taken to the stern group may not get back, and none of it then finds a seat', () => {
    const night = Night.start(DEFAULT_SETUP, 47);
    const trap = () => night.question.options.findIndex(({ stranded }) => stranded.length > 0);
    while (trap() < 0) night.commit(firstRow(night));
    expect([rows(night)[0], rows(night)[trap()]]).toMatchInlineSnapshot(`
      [
        "Station I | Three fall behind on D deck; holds up the captain for 2 turns | 3 behind",
        "Fetch the stern group | The four with him may miss every boat; holds up the captain for 2 turns | 4 at risk",
      ]
    `);
    const row = night.question.options[trap()];
    const { events } = night.commit(row).playOut(firstRow);
    expect(events.filter(({ type, card }) => type === 'seated' && row.stranded.includes(card))).toEqual([]);
  });

  test('count a waiting officer and his passengers among the lost, if the captain is kept from him', () => {
    const night = Night.start(setupFor(6), 6);
    const dooming = () => night.question.options.findIndex(({ harm }) => harm.doomed.includes(O2));
    while (dooming() < 0) night.commit(firstRow(night));
    expect(dooming()).toBeGreaterThan(0);
    expect(rows(night)[dooming()]).toMatchInlineSnapshot(
      `"Station I | Four fall behind on D deck; holds up the 2nd-class officer and 2nd class: six may be lost | 6 at risk"`,
    );
    // They may yet be spared, so their own last chance is still to be told.
    expect(night.commit(night.question.options[dooming()]).notes.told).not.toContain(`unreached.${SECOND}`);
  });

  test('keep an officer by an open boat, and do not send him to and fro between stations', () => {
    const night = dock({ turn: 9, cards: { [O2]: 'S4', [SECOND]: 'D8a waiting' } });
    expect(rows(night).slice(0, 3)).toMatchInlineSnapshot(`
      [
        "Fetch the lower group | Reaches them before the water of turn 22 | turn 10",
        "Wait here | Leaves the lower group waiting",
        "Station II | Leaves the lower group waiting | turn 9",
      ]
    `);
  });

  test('wait for the waves to pass, and say whom the cold may then take', () => {
    const cards = { [SECOND]: 'S8', [THIRD]: 'S8', [THIRD + 1]: 'S8', [THIRD + 2]: 'S8' };
    expect(rows(dock({ turn: 28, cards }))).toEqual([
      'Stern deck, after the waves | All four arrive; the cold may take two | turn 30',
      'Stern deck | The waves take two on the open deck | 2 lost',
      'Wait here | Floods on turn 30; you will be asked again first | 4 at risk',
    ]);
  });

  test('say whom an officer leaves by taking a seat', () => {
    const cards = { [CAPTAIN]: 'S4', [O3]: 'S4', [THIRD]: 'S4', [STERN]: 'C11 waiting' };
    const table = arrange({ turn: 7, cards, dice: { 7: 5 } }).act('load.1', 'play');
    expect(rows(Night.from(table))).toMatchInlineSnapshot(`
      [
        "3rd class | 1 at this station",
        "3rd-class officer | One still waiting for him will drown",
      ]
    `);
  });

  test('say which boats a successor is too far from', () => {
    const table = arrange({
      turn: 22,
      commander: O1,
      cards: { [O1]: 'S8', [O2]: 'E11a', [CAPTAIN]: 'S3 bridge' },
    });
    table.act('play');
    expect(rows(Night.from(table))).toMatchInlineSnapshot(`
      [
        "1st-class officer | Station III · free, with no order",
        "2nd-class officer | Leaves boat 6, which closes on turn 27",
      ]
    `);
  });

  test('give the odds of launching and of waiting', () => {
    const cards = {
      [CAPTAIN]: 'S4',
      [O1]: 'S4',
      [FIRST]: 'S4',
      [THIRD]: 'S4',
      [THIRD + 1]: 'S4',
      [THIRD + 2]: 'S4',
    };
    const table = arrange({ turn: 7, cards, boats: { 1: { plain: [FIRST + 1] } }, dice: { 7: 1 } });
    expect(rows(Night.from(table.act('load.1', 'play')))).toMatchInlineSnapshot(`
      [
        "Launch now | Chance to fill boat 2; a seat goes empty | about 95%",
        "Wait for a 5 | For one more seat in 3 throws; boat 2 falls to 67% | 42%",
      ]
    `);
  });

  test('say that a chance falls only where it does', () => {
    const crowd = [CAPTAIN, O1, FIRST, THIRD, THIRD + 1, THIRD + 2];
    const cards = Object.fromEntries(crowd.map((id) => [id, 'S4']));
    const table = arrange({
      turn: 7,
      cards,
      boats: { 1: { plain: [FIRST + 1] }, 2: { plain: [FIRST + 2, FIRST + 3] } },
      dice: { 7: 1 },
    });
    expect(rows(Night.from(table.act('load.1', 'play')))).toMatchInlineSnapshot(`
      [
        "Launch now | Chance to fill boat 2; a seat goes empty | about 99%",
        "Wait for a 5 | For one more seat in 3 throws; boat 2 keeps its chance | 42%",
      ]
    `);
  });

  test.each(LANGUAGES)(
    'are sorted by losses, never repeat, and read as whole sentences in %s',
    (language) => {
      changeSettings({ language });
      const seed = language === 'en' ? 2 : 5;
      const draw = stream(seed, 'dock');
      const said: string[] = [];
      const night = Night.start(setupFor(seed), seed).playOut((now) => {
        const { view, question } = now;
        const lost = question.options.map(
          ({ outcome, harm, stranded }) => outcome.lost.length + harm.doomed.length + stranded.length,
        );
        expect(lost).toEqual(lost.toSorted((first, second) => first - second));
        expect(rows(now)).toEqual([...new Set(rows(now))]);
        const texts = question.options.map((option) => describeOption(view, option, question.subject));
        said.push(
          asked(now),
          ...texts.flatMap(({ line, value, details }) => [line, value ?? '', ...details]),
        );
        said.push(
          describeTurn(view, presentForecast(situation(now)), view.turn + 1),
          ...describeOdds(view).map(({ text }) => text),
        );
        return draw(0, 2) > 0 ? firstRow(now) : question.owed ? pick(question.options, draw) : null;
      });
      const text = [
        ...said,
        ...night.events.map((event) => describeEvent(event, night.view) ?? ''),
        ...describeFates(night.view.cards),
      ].join('\n');
      changeSettings({ language: 'en' });
      expect(text).not.toMatch(/undefined|NaN|Infinity|null|false|\[object|\b[A-FS]\d|poop/i);
      expect(text).not.toMatch(language === 'ru' ? /[a-z]{2}/ : /[а-я]/);
    },
  );
});

describe('T38 the game stops', () => {
  test('once for a jam, with a way round that is then taken unasked', () => {
    const night = dock({ cards: { ...MIDSHIP_GROUP, [SAILOR]: 'E6f' } }, `go.${SAILOR}.S6`);
    expect([asked(night), rows(night)[0]]).toMatchInlineSnapshot(`
      [
        "Sailor: stuck behind 1st class on D deck; the water takes one on turn 20.",
        "Go round | Arrives, in time for boat 3 | turn 9",
      ]
    `);
    const { outcome } = firstRow(night);
    night.commit(firstRow(night));
    while (night.where(SAILOR) !== 'S6') night.commit();
    expect(night.events.findLast((event) => event.type === 'moved').turn).toBe(outcome.arrives);
  });

  test('for a group that nobody is coming for, while the captain and its officer still can', () => {
    const night = dock({
      turn: 2,
      cards: { [O3]: 'B5 waiting', [THIRD]: 'E2f waiting', [THIRD + 1]: 'E2a waiting' },
    }).commit();
    expect([asked(night), ...rows(night)]).toMatchInlineSnapshot(`
      [
        "3rd class, forward group: nobody comes before the water of turn 7.",
        "Go to the 3rd-class officer | Reaches them before the water of turn 7 | turn 4",
      ]
    `);
    night.commit(firstRow(night)).commit();
    while (night.status(THIRD) === 'waiting') night.commit(firstRow(night));
    expect(night.status(THIRD, THIRD + 1)).toBe('column column');
  });

  test('for one group before its officer takes up the other, which would slow him too much', () => {
    const cards = { [O1]: 'C8', ...MIDSHIP_GROUP, [FIRST]: 'C2 waiting' };
    const night = dock({ turn: 6, cards }, `fetch.${O1}.first-midship.together`);
    expect([asked(night), ...rows(night)]).toMatchInlineSnapshot(`
      [
        "1st class, forward group: nobody comes before the water of turn 11.",
        "Fetch the forward group | Leaves the midship group waiting | turn 7",
      ]
    `);
  });

  test('not for a group whose officer is about to be asked for an order', () => {
    const cards = { [O3]: 'B9 waiting', [THIRD]: 'E2f waiting' };
    expect(Night.from(arrange({ turn: 2, cards }).act(`brief.${O3}`)).question.subject.type).toBe('ready');
  });

  test('for a group whose officer the next throw could seat', () => {
    const cards = { [CAPTAIN]: 'S4', [O3]: 'A4', [STERN]: 'C11 waiting' };
    const night = Night.from(arrange({ turn: 7, cards }).act('load.1', `go.${O3}.S4`));
    expect([asked(night), ...rows(night)]).toMatchInlineSnapshot(`
      [
        "3rd class, stern group: if a 5 seats their officer now, nobody can come for them.",
        "Fetch the stern group | Reaches them before the water of turn 28 | turn 9",
      ]
    `);
  });

  test('for the group of an officer who waits, while he can still bring it back to a boat', () => {
    const night = dock(
      { turn: 8, cards: { [O2]: 'S6', [AFT]: 'E8a waiting', [AFT + 1]: 'E9f waiting' } },
      `wait.${O2}`,
    );
    const waitOn = ({ question }: Night) =>
      question.options.find(({ key }) => key.startsWith('wait')) ?? null;
    while (night.question.subject.reason !== 'unreached') night.commit(waitOn(night));
    night.commit(firstRow(night));
    const ours = ({ question }: Night) => question.subject.cards.includes(O2);
    while (night.status(AFT, AFT + 1) !== 'free free' && night.view.turn < 24)
      night.commit(ours(night) ? firstRow(night) : waitOn(night));
    expect([AFT, AFT + 1].map((id) => STATIONS.includes(night.card(id).place))).toEqual([true, true]);
  });

  test('with the present orders first where the only cure would lose more', () => {
    const night = Night.start(setupFor(24), 24);
    while (night.question && firstRow(night)?.help?.[0].type !== 'leave') night.commit(firstRow(night));
    expect([asked(night), ...rows(night)]).toMatchInlineSnapshot(`
      [
        "3rd class: stuck behind 3rd class on D deck; the water takes one on turn 13.",
        "Leave it as it is | Stuck behind 3rd class on D deck | 1 lost",
        "Move the 1st-class officer out of the way | Leaves the forward group (1st class) waiting; holds up 1st class: three may be lost | 3 at risk",
      ]
    `);
  });

  test('with no cure where there is none, and does not say it twice', () => {
    const night = dock({ turn: 5, cards: { [THIRD]: 'E2f waiting' } });
    expect([night.question.subject.reason, night.question.options]).toEqual(['unreached', []]);
    expect(night.commit().status(THIRD)).toBe('gone');
  });

  test('for the commander’s delay before anyone else’s trouble or order', () => {
    const cards = {
      [CAPTAIN]: 'D2f',
      [O3]: 'D3f waiting',
      [SAILOR]: 'D3a',
      [FIRST]: 'B9',
      [THIRD]: 'E2f waiting',
    };
    const night = Night.from(arrange({ turn: 4, cards }).act(`wait.${SAILOR}`, `brief.${O3}`));
    expect([asked(night), rows(night)[0]]).toMatchInlineSnapshot(`
      [
        "Captain: stuck behind the 3rd-class officer and a sailor on D deck.",
        "Move a sailor out of the way | Arrives | turn 5",
      ]
    `);
  });

  test('for a boat that has its people and not its commander', () => {
    const night = dock({ turn: 7, cards: { [FIRST]: 'S4', [FIRST + 1]: 'S4' } });
    expect([asked(night), ...rows(night)]).toMatchInlineSnapshot(`
      [
        "Boat 1 closes on turn 10, and nobody is loading it.",
        "Load boat 1 | 4 throws for 2 seats | turn 7",
      ]
    `);
  });

  test('for a duty sailor who would be too late', () => {
    const cards = {
      [SAILOR]: 'E8f',
      [SAILOR + 1]: 'F10',
      [THIRD]: 'E9f waiting',
      [THIRD + 1]: 'E9a waiting',
    };
    const night = dock({ turn: 4, duty: 'open', cards }, `wait.${SAILOR + 1}`, `duty.${SAILOR}`);
    expect([night.question.subject.reason, firstRow(night).key]).toEqual(['duty', `duty.${SAILOR + 1}`]);
  });

  test('for no more than the throws, once nothing is left to decide', () => {
    const night = dock({ turn: 28, carpathia: 9, cards: { [SAILOR]: 'B9' } });
    night.commit(firstRow(night));
    expect([night.view.turn, night.question.subject.type]).toEqual([32, 'throw']);
    expect(night.commit().view.turn).toBe(33);
  });

  test('never for a card that only the computer can order', () => {
    Night.start({ berths: 'standard', roles: [null, null, 0] }, 3).playOut((night) => {
      const { view, question } = night;
      const ordered = question.options.flatMap(({ actions }) =>
        actions.flatMap((action) => (action.type !== 'choose' && action.card) || []),
      );
      const about = question.subject.type === 'choice' ? [] : question.subject.cards;
      expect([...about, ...ordered].filter((id) => !isPersons(view, view.cards[id]))).toEqual([]);
      return firstRow(night);
    });
  });
});

describe('hints', () => {
  test.each([17])(
    'end in “the orders are good” at every stop, and save about as many as par on night %i',
    async (seed) => {
      const night = Night.start(DEFAULT_SETUP, seed);
      for (let running = 0; night.question; ) {
        const { turn } = night.view;
        const { option } = await night.hint();
        night.commit(option ?? null);
        running = night.view.turn === turn ? running + 1 : 0;
        expect(running).toBeLessThan(20);
      }
      expect(savedCount(night.view)).toBeGreaterThanOrEqual(17);
    },
  );

  test('give each card of a kind its own order, and then have nothing to add', async () => {
    const cards = { [O1]: 'S8', [SAILOR]: 'S8', [SAILOR + 1]: 'S8', [SAILOR + 2]: 'S7' };
    const sailors = { type: 'orders', cards: [SAILOR, SAILOR + 1, SAILOR + 2] };
    const night = dock({ turn: 26, cards, commander: O1, loading: 5, boats: { 6: { plain: [THIRD] } } }).open(
      sailors,
    );
    night.commit((await night.hint()).option);
    expect(new Set(sailors.cards.map((id) => night.card(id).order?.goal)).size).toBeGreaterThan(1);
    expect(await night.open(sailors).hint()).toEqual({ advice: 'play-on' });
  });
});

test('a person who picks Player 3 is called that', () => {
  const { value } = readSetup({ berths: 'standard', roles: [null, null, 2] });
  expect(plain(seatName(value, value.roles[2]))).toBe('Player 3');
});
