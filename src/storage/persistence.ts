import { DATABASE_PATIENCE } from './database.ts';
import { within } from './failure.ts';

/** Each is null where the browser does not say. */
export interface StorageFacts {
  /** Bytes, the cached app included. */
  readonly usage: number | null;
  readonly quota: number | null;
  /** Whether the browser has promised not to evict the games. */
  readonly persistent: boolean | null;
}

async function optional<Answer>(ask: () => Promise<Answer>): Promise<Answer | null> {
  try {
    return await ask();
  } catch {
    return null;
  }
}

export async function storageFacts(): Promise<StorageFacts> {
  const [estimate, persistent] = await Promise.all([
    optional(() => within(DATABASE_PATIENCE, navigator.storage.estimate())),
    optional(() => within(DATABASE_PATIENCE, navigator.storage.persisted())),
  ]);
  return { usage: estimate?.usage ?? null, quota: estimate?.quota ?? null, persistent };
}

/** The browser's true answer. Firefox asks the player first, so this may take any time. */
export async function askForPersistence(): Promise<boolean> {
  return (await optional(() => navigator.storage.persist())) ?? false;
}
