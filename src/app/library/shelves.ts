import { signal } from '@preact/signals';
import { listSaves, type SaveList } from '../../storage/reading.ts';
import type { Save, SaveHeader } from '../../storage/save.ts';
import { listTraces } from '../../storage/traces.ts';
import { withPracticeMarks } from '../../ui/results/ranking.ts';
import { goBack, navigate } from '../../ui/routes.ts';
import type { Session } from '../../ui/session/session.ts';
import { savingSettled, unsavedSessions } from '../../ui/session/unsaved.ts';
import { type Describers, loadDescribers } from './describe.ts';

export type Shelf = 'unfinished' | 'finished';

export interface Library extends SaveList {
  /** Storage did not answer, so the list has only the games in memory. */
  readonly failed: boolean;
  readonly describers: Describers;
}

/** Outlives the screen, so that coming back from a replay finds the same shelf. */
export const chosenShelf = signal<Shelf>('unfinished');

export function shelfOf({ summary }: SaveHeader): Shelf {
  return summary.finished ? 'finished' : 'unfinished';
}

export function unsavedSession(id: string): Session | undefined {
  return unsavedSessions.value.find(({ session }) => session.save.peek().id === id)?.session;
}

/** The games that storage has refused, once it has had its try at every one. */
export async function unsavedGames(): Promise<Save[]> {
  await savingSettled();
  return unsavedSessions.peek().map(({ session }) => session.save.peek());
}

export async function readLibrary(): Promise<Library> {
  const unsaved = await unsavedGames();
  const [stored, traces] = await Promise.all([listSaves(), listTraces()]).catch(() => [null, []] as const);
  const others = stored?.headers.filter(({ id }) => !unsaved.some((save) => save.id === id)) ?? [];
  const all = withPracticeMarks({ headers: [...unsaved, ...others], traces });
  const describers = await loadDescribers(all);
  const library: Library = { headers: [], unreadable: stored?.unreadable ?? [], failed: !stored, describers };
  for (const header of all) {
    const rules = describers.get(header.game)?.editions.find(({ edition }) => edition === header.edition);
    if (rules?.readSetup(header.setup).ok) library.headers.push(header);
    else library.unreadable.push({ id: header.id, why: rules ? 'damaged' : 'too-new' });
  }
  return library;
}

let listIsBehind = false;

export function openImport(from: 'list' | 'elsewhere'): void {
  listIsBehind = from === 'list';
  navigate(['import']);
}

/** Leaves the import screen for the list, without putting the list in the history twice. */
export function leaveImport(): void {
  if (listIsBehind) goBack();
  else navigate(['games'], { replace: true });
  listIsBehind = false;
}
