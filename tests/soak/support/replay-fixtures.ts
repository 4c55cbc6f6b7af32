import { replay } from '../../../src/engine/match.ts';
import { rulesLoaders } from '../../../src/games/index.ts';
import { readImport } from '../../../src/storage/files/read.ts';

const games = import.meta.glob('../../fixtures/games/*/*.json', { eager: true, import: 'default' });
const files = import.meta.glob<string>(
  ['../../fixtures/exports/*.json', '../../fixtures/formats/{file,backup,link}-*.txt'],
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);

async function finalState({ game, edition, setup, seed, actions }) {
  const rules = (await rulesLoaders[game]()).editions.find((each) => each.edition === edition);
  const replayed = replay(rules, setup, seed, actions);
  if (!replayed.ok) throw new Error(`Action ${replayed.index + 1} is refused: ${replayed.reason}`);
  return [replayed.match.state, rules.summary(replayed.match.state)];
}

async function contents(text: string) {
  const read = await readImport(text, rulesLoaders);
  if (!read.ok) throw new Error(`A fixture is refused: ${read.reason}`);
  return read.value;
}

/** What each fixture comes to, as text. It runs in Node and in each browser. */
export async function replayFixtures(): Promise<string[]> {
  const results: unknown[] = [];
  for (const game of Object.values(games)) results.push(await finalState(game));
  for (const [path, text] of Object.entries(files)) {
    // A fixture of links holds one a line.
    for (const part of path.includes('link') ? text.trim().split('\n') : [text])
      results.push(await contents(part));
  }
  return results.map((result) => JSON.stringify(result));
}
