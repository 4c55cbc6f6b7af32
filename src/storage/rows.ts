import { isOneOf, isRecord, isWholeNumber, LARGEST_SEED } from '../engine/unchecked.ts';
import { migrated, SAVE_STEPS, type SaveStep } from './migrations.ts';
import { ORIGINS, PAR_PLAYER, type Save, type SaveHeader, type SaveRead, type Unreadable } from './save.ts';

export type Writer = 'worker' | 'page';

/** A row of the `headers` store. The rest of the save is a row of `logs` under the same id. */
export interface HeaderRow {
  readonly header: SaveHeader;
  readonly revision: number;
  readonly writeId: string;
  readonly writer: Writer;
  /** Who played the header's par. A row without it means the first player. */
  readonly parPlayer?: number;
  /** Only the player's own unfinished games have it, so only they enter its index. */
  readonly unfinishedAt?: number;
}

export type LogRow = Omit<Save, keyof SaveHeader>;

/** The latest moment that a `Date` can hold. */
const LAST_MOMENT = 8.64e15;

const isText = (value: unknown): value is string => typeof value === 'string';
const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';
const isCount = (value: unknown): value is number => isWholeNumber(value, 1, Number.MAX_SAFE_INTEGER);
const isMoment = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= LAST_MOMENT;
const isTokens = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

function isSummary(value: unknown): boolean {
  return (
    isRecord(value) &&
    [value.finished, value.solo].every(isFlag) &&
    [value.turn, value.achieved, value.goal].every(Number.isFinite) &&
    isText(value.category) &&
    (value.score === null || (Array.isArray(value.score) && value.score.every(Number.isFinite))) &&
    (value.rank === null || isText(value.rank)) &&
    isText(value.level ?? '') &&
    isWholeNumber(value.stars ?? 0, 0, 3)
  );
}

function isHeader(value: unknown): value is SaveHeader {
  return (
    isRecord(value) &&
    [value.game, value.name].every(isText) &&
    [value.createdAt, value.updatedAt].every(isMoment) &&
    isCount(value.edition) &&
    isRecord(value.setup) &&
    isWholeNumber(value.seed, 0, LARGEST_SEED) &&
    isOneOf(value.origin, ORIGINS) &&
    (value.day === null || isText(value.day)) &&
    [value.practice, value.repeat].every(isFlag) &&
    isSummary(value.summary) &&
    (value.par === null || isSummary(value.par))
  );
}

function isLog(value: unknown): value is LogRow {
  return (
    isRecord(value) &&
    isTokens(value.actions) &&
    isRecord(value.notes) &&
    (value.rival === null || (isRecord(value.rival) && isTokens(value.rival.actions)))
  );
}

function carriedForward(...input: Parameters<typeof migrated>): Record<string, unknown> | null {
  try {
    return migrated(...input);
  } catch {
    return null;
  }
}

export function readHeaderRow(id: string, row: unknown, steps = SAVE_STEPS): SaveHeader | Unreadable {
  if (!isRecord(row) || !isRecord(row.header) || !isCount(row.header.format)) return 'damaged';
  const format = steps.length + 1;
  if (row.header.format > format) return 'too-new';
  const fields = carriedForward('header', row.header, row.header.format, steps);
  const header = { ...fields, repeat: fields?.repeat ?? fields?.practice, format };
  if (!isHeader(header) || header.id !== id || !isCount(row.revision)) return 'damaged';
  return (row.parPlayer ?? 1) === PAR_PLAYER ? header : { ...header, par: null };
}

export function readRows(
  id: string,
  headerRow: unknown,
  logRow: unknown,
  steps: readonly SaveStep[] = SAVE_STEPS,
): SaveRead {
  if (headerRow === undefined && logRow === undefined) return { ok: false, reason: 'missing' };
  const header = readHeaderRow(id, headerRow, steps);
  if (isText(header)) return { ok: false, reason: header };
  const { revision, header: stored } = headerRow as HeaderRow;
  const log = isRecord(logRow) && carriedForward('log', logRow, stored.format, steps);
  if (!isLog(log)) return { ok: false, reason: 'damaged' };
  return {
    ok: true,
    save: { ...header, actions: log.actions, rival: log.rival, notes: log.notes },
    revision,
  };
}
