import { listSaves } from '../../storage/reading.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { listTraces } from '../../storage/traces.ts';
import { unsavedSessions } from '../session/unsaved.ts';
import { bestFirst, type History, inCategory, runsByStanding } from './ranking.ts';

/** The games in memory that storage does not hold yet, or not in full. */
function unsavedHistory(game: string): History {
  const saves = unsavedSessions.peek().map(({ session }) => session.save.peek());
  return { headers: saves.filter((save) => save.game === game), traces: [] };
}

/** Rejects when storage cannot be read, which must never be shown as "no games". */
export async function readHistory(game: string): Promise<History> {
  const unsaved = unsavedHistory(game).headers;
  const [{ headers }, traces] = await Promise.all([listSaves(), listTraces()]);
  const stored = headers.filter(
    (header) => header.game === game && !unsaved.some(({ id }) => id === header.id),
  );
  return { headers: [...unsaved, ...stored], traces: traces.filter((trace) => trace.game === game) };
}

/** For starting a game, which must work without storage. Dice played before are then found out later. */
export function knownHistory(game: string): Promise<History> {
  return readHistory(game).catch(() => unsavedHistory(game));
}

/** The player's own ranked runs of one set-up, best first by plain score. */
async function rankedRuns(game: string, category: string): Promise<SaveHeader[]> {
  const history = await knownHistory(game);
  return bestFirst(inCategory(runsByStanding(history).ranked, category));
}

export async function personalBest(
  game: string,
  category: string,
  exceptId?: string,
): Promise<SaveHeader | null> {
  return (await rankedRuns(game, category)).find(({ id }) => id !== exceptId) ?? null;
}
