/** What pages use of storage. When storage itself fails, each rejects with a `StorageFailure`. */

export type { Written } from './commit.ts';
export { causeOf, type FailureCause, StorageFailure } from './failure.ts';
export { askForPersistence, type StorageFacts, storageFacts } from './persistence.ts';
export {
  latestUnfinished,
  listDailyStubs,
  listSaves,
  type RawSave,
  readRaw,
  readSave,
  readSaves,
  type SaveList,
} from './reading.ts';
export { amendSave, deleteSave, type Put, putDailyStubs, putSave, putSaves } from './writing.ts';
