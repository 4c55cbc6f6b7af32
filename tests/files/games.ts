import { replay } from '../../src/engine/match.ts';
import { rulesLoaders } from '../../src/games/index.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { readImport } from '../../src/storage/files/read.ts';
import { entryOf, writeBackup } from '../../src/storage/files/write.ts';
import { SAVE_FORMAT, type Save } from '../../src/storage/save.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';

export { nearestFirst, randomMatch } from './players.ts';

/** One file of a backup, without storage. */
export const backupOf = (saves) => writeBackup(DEFAULT_SETTINGS, { games: saves.map(entryOf) });

export const read = (input) => readImport(input, rulesLoaders);

export function saveOf(match, changes = {}): Save {
  const { rules, setup, seed, actions, state } = match;
  return {
    format: SAVE_FORMAT,
    id: `game${seed}`,
    game: rules.game,
    edition: rules.edition,
    setup,
    seed,
    origin: 'own',
    day: null,
    practice: false,
    repeat: false,
    name: '',
    createdAt: 1_798_000_000_000,
    updatedAt: 1_798_000_900_000,
    summary: rules.summary(state),
    par: null,
    actions,
    rival: null,
    notes: {},
    ...changes,
  };
}

/** The same Mercury save after its first `length` actions. */
export function shortened(save, length, changes = {}): Save {
  const { match } = replay(mercury, save.setup, save.seed, save.actions.slice(0, length));
  return { ...save, actions: match.actions, summary: mercury.summary(match.state), ...changes };
}
