import { isRecord } from '../../engine/unchecked.ts';
import { storageFacts } from '../../storage/persistence.ts';
import { listSaves } from '../../storage/reading.ts';

const KEY = 'seven-feet:backup-reminder';
const DAY = 86_400_000;
/** From the start of one offer to the next. */
const REST = 30 * DAY;
const RESULTS_WORTH_KEEPING = 3;

/** Each in milliseconds since 1970, and 0 for never. */
type Moment = 'offered' | 'declined' | 'backedUp';

function read(): Record<Moment, number> {
  const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '{}');
  const time = (name: Moment): number => (isRecord(stored) && Number(stored[name])) || 0;
  return { offered: time('offered'), declined: time('declined'), backedUp: time('backedUp') };
}

/** False if the browser would not remember it. */
export function noteMoment(moment: Moment): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...read(), [moment]: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** How many results home should offer to back up now, or 0. An offer stands for a day, or until answered. */
export async function resultsToBackUp(): Promise<number> {
  const { offered, declined, backedUp } = read();
  const answered = Math.max(declined, backedUp);
  // A clock that was once far ahead must not silence it for years.
  const since = (time: number): number => Math.abs(Date.now() - time);
  const standing = offered > answered && since(offered) < DAY;
  if (!standing && Math.min(since(offered), since(answered)) < REST) return 0;
  if ((await storageFacts()).persistent) return 0;
  const { length } = (await listSaves()).headers.filter(
    ({ origin, practice, summary, updatedAt }) =>
      summary.finished && origin !== 'imported' && !practice && updatedAt > backedUp,
  );
  return length >= RESULTS_WORTH_KEEPING && (standing || noteMoment('offered')) ? length : 0;
}
