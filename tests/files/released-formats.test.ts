import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { GAME_IDS } from '../../src/games/index.ts';
import { FILE_FORMAT } from '../../src/storage/files/format.ts';
import { read } from './games.ts';

// These files are never rewritten. A change that fails here needs a new format or a new edition.
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const expected = (name) => JSON.parse(fixture(`formats/${name}.expected.json`));
const counted = (game) => ({ ...game, actions: game.actions.length });

test.each(range(FILE_FORMAT).map((index) => index + 1))(
  'file format %i reads as it always did',
  async (format) => {
    const { value } = await read(fixture(`formats/file-${format}.txt`));
    expect(value.saves.map(counted)).toMatchObject(expected(`file-${format}`));
    expect(value).toMatchObject({
      refused: [],
      settings: { language: 'ru', hand: 'left', options: { throws: 'auto', ghost: 'par' } },
      traces: [{ day: '2026-12-23', summary: { score: [0, 165] } }],
    });
  },
);

test('link format 1 reads as it always did', async () => {
  const links = await Promise.all(fixture('formats/link-1.txt').trim().split('\n').map(read));
  expect(links.map(({ value }) => counted(value.challenge))).toMatchObject(expected('link-1'));
});

test.each(GAME_IDS)('the sample export of %s is a finished game', async (game) => {
  const { value } = await read(fixture(`exports/${game}.json`));
  expect(value.saves).toMatchObject([{ game, summary: { finished: true } }]);
});
