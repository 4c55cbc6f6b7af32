import { withDatabase } from '../storage/database.ts';
import { within } from '../storage/failure.ts';
import { savingSettled, unsavedSessions } from '../ui/session/unsaved.ts';

const PROBE_MILLISECONDS = 1000;

/**
 * For a screen that could not read storage. WebKit gives a lost database back only to a new page
 * (https://github.com/dexie/Dexie.js/issues/2008), and an installed app has no reload button.
 */
export async function tryStorageAgain(reread: () => void): Promise<void> {
  try {
    await within(
      PROBE_MILLISECONDS,
      withDatabase((database) => database.count('headers')),
    );
  } catch {
    await savingSettled();
    // A reload would lose a game that lives only in memory.
    if (unsavedSessions.peek().length === 0) return location.reload();
  }
  reread();
}
