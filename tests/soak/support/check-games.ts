import assert from 'node:assert/strict';
import { replay } from '../../../src/engine/match.ts';
import { rulesLoaders } from '../../../src/games/index.ts';
import type { StoredGame } from '../../e2e/support/play.ts';
import type { Shown } from './witness.ts';

export async function assertReplays({ header, actions }: StoredGame): Promise<void> {
  const rules = (await rulesLoaders[header.game]()).editions.at(-1);
  const replayed = replay(rules, header.setup, header.seed, actions);
  assert(replayed.ok, `Game ${header.id} does not replay`);
  assert.deepEqual(rules.summary(replayed.match.state), header.summary);
}

export function assertKept(shown: Shown, games: StoredGame[]): void {
  const game = games.find(({ header }) => header.id === shown.id);
  assert(game, `Game ${shown.id} was shown as saved, and is gone`);
  assert.deepEqual(game.actions.slice(0, shown.actions.length), shown.actions, 'Saved actions were lost');
  assert(game.header.summary.turn >= shown.move, `Move ${shown.move} was shown as saved, and is gone`);
}
