import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SURPRISES } from '../../src/games/mercury/data/surprises.ts';
import { SCENES } from '../../src/games/mercury/ui/pictures/scenes.ts';

test('M15: each event has a picture of its own', () => {
  expect(new Set(SCENES.map((scene) => JSON.stringify(scene))).size).toBe(SURPRISES.length);
});

test.each(['icon', 'mercury', 'titanic'])('%s.svg is light enough for the home screen', (name) => {
  expect(gzipSync(readFileSync(`public/${name}.svg`)).length).toBeLessThan(2000);
});
