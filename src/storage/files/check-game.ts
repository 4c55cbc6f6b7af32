import { isOneOf, isRecord, isWholeNumber } from '../../engine/unchecked.ts';
import { ORIGINS, type Rival, SAVE_FORMAT, type Save } from '../save.ts';
import { checkLog, checkStart, isDay, type OnProgress, type RulesLoaders, type Start } from './check-run.ts';
import { badField, inRivalRun, problem, type Read } from './problems.ts';

/** An id goes into routes, so it is plain. A diverged copy's number comes on top of its length. */
const ID = /^[A-Za-z0-9][\w.-]{0,99}(\.\d{1,9})?$/;
const LONGEST_NAME = 1_000;
/** Any later year would not be written with four digits. */
const LAST_DATE = Date.UTC(9999, 0);

export function isId(value: unknown): value is string {
  return typeof value === 'string' && ID.test(value);
}

async function checkRival(
  start: Start,
  rival: unknown,
  onProgress?: OnProgress,
): Promise<Read<Rival | null>> {
  if (rival === null) return { ok: true, value: null };
  if (!isRecord(rival)) return badField('rival');
  const log = await checkLog(start, rival.actions, onProgress);
  return log.ok ? { ok: true, value: { actions: log.value.actions } } : inRivalRun(log);
}

/** One entry of a file's `games` as a save. Whatever result or par it claims is ignored. */
export async function checkGame(
  entry: unknown,
  loaders: RulesLoaders,
  onProgress?: OnProgress,
): Promise<Read<Save>> {
  if (!isRecord(entry)) return badField('games');
  // Only a stored record that was exported as it lay has a format of its own.
  if (typeof entry.format === 'number' && entry.format > SAVE_FORMAT) return problem('newer-version');
  const start = await checkStart(entry, loaders);
  if (!start.ok) return start;

  const { id, origin, practice, createdAt, updatedAt, day = null, name = '', notes = {} } = entry;
  if (!isId(id)) return badField('id');
  if (!isOneOf(origin, ORIGINS)) return badField('origin');
  if (!(isDay(day) || (day === null && origin !== 'daily'))) return badField('day');
  if (typeof practice !== 'boolean') return badField('practice');
  const { repeat = practice } = entry;
  if (typeof repeat !== 'boolean') return badField('repeat');
  if (typeof name !== 'string' || name.length > LONGEST_NAME) return badField('name');
  if (!isWholeNumber(createdAt, 0, LAST_DATE)) return badField('createdAt');
  if (!isWholeNumber(updatedAt, 0, LAST_DATE)) return badField('updatedAt');
  if (!isRecord(notes)) return badField('notes');

  const log = await checkLog(start.value, entry.actions, onProgress);
  if (!log.ok) return log;
  const rival = await checkRival(start.value, entry.rival ?? null, onProgress);
  if (!rival.ok) return rival;
  const { rules, setup, seed } = start.value;
  const deal = { game: rules.game, edition: rules.edition, setup, seed };
  const marks = { id, origin, day, practice, repeat, name, createdAt, updatedAt, notes };
  return {
    ok: true,
    value: { format: SAVE_FORMAT, ...deal, ...marks, ...log.value, rival: rival.value, par: null },
  };
}
