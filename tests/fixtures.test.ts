import { describe, expect, test } from 'vitest';
import { replay } from '../src/engine/match.ts';
import { GAME_IDS, rulesLoaders } from '../src/games/index.ts';

// Any finished game put here, as { game, edition, setup, seed, actions, summary }, becomes a test.
const fixtures = import.meta.glob('./fixtures/games/*/*.json', { eager: true, import: 'default' });

describe('a finished game replays to its recorded result', () => {
  test.each(Object.entries(fixtures))('%s', async (_, { game, edition, setup, seed, actions, summary }) => {
    const { editions } = await rulesLoaders[game]();
    const rules = editions.find((each) => each.edition === edition);
    expect(rules.readSetup(setup)).toEqual({ ok: true, value: setup });
    const replayed = replay(rules, setup, seed, actions);
    expect(replayed).toMatchObject({ ok: true });
    expect(rules.summary(replayed.match.state)).toEqual({ ...summary, finished: true });
  });
});

test.each(GAME_IDS)('every edition of %s has a finished game on file', async (game) => {
  const { editions } = await rulesLoaders[game]();
  const onFile = Object.values(fixtures).filter((fixture) => fixture.game === game);
  expect(new Set(onFile.map(({ edition }) => edition))).toEqual(
    new Set(editions.map(({ edition }) => edition)),
  );
});
