import { isWholeNumber } from '../../engine/unchecked.ts';
import { badField, problem, type Read } from './problems.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Turns a file of one format into a file of the next. */
export type Migration = (file: Fields) => Fields;

/** The first takes format 1 to format 2, and so on. Adding one is what raises the format. */
const MIGRATIONS: readonly Migration[] = [];

export const FILE_FORMAT = MIGRATIONS.length + 1;

/** A file of any released format, in the present one. */
export function upgradeFile(file: Fields, migrations: readonly Migration[] = MIGRATIONS): Read<Fields> {
  const { format } = file;
  if (!isWholeNumber(format, 1, Number.POSITIVE_INFINITY)) return badField('format');
  if (format > migrations.length + 1) return problem('newer-version');
  const upgraded = migrations.slice(format - 1).reduce((older, migrate) => migrate(older), file);
  return { ok: true, value: { ...upgraded, format: migrations.length + 1 } };
}
