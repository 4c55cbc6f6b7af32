import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../engine/lists.ts';
import { causeOf } from '../../storage/failure.ts';
import { type Backup, planBackup } from '../../storage/files/backup.ts';
import type { OnProgress } from '../../storage/files/check-run.ts';
import { fileName } from '../../storage/files/file-name.ts';
import { Progress } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/loading.tsx';
import { settings } from '../../ui/settings.ts';
import type { TextFile } from '../../ui/sharing/deliver.ts';
import { FilesSheet } from '../../ui/sharing/FilesSheet.tsx';
import { noteMoment } from '../offline/backup-reminder.ts';
import { breathing } from './progress.ts';
import { unsavedGames } from './shelves.ts';
import { libraryTexts } from './texts.ts';
import { transferTexts } from './transfer-texts.ts';

function named(words: string, text: string): TextFile {
  return { name: fileName([words], new Date()), text };
}

/** Only the chosen part is held: a large backup would not fit in a phone's memory. */
async function fileOf(backup: Backup, part: number, onProgress: OnProgress): Promise<TextFile> {
  if (part === backup.parts) return named('unreadable', backup.unreadable ?? '');
  const words = backup.parts > 1 ? `backup ${part + 1} of ${backup.parts}` : 'backup';
  return named(words, await backup.write(part, onProgress));
}

export function BackupSheet({ onClose }: { onClose(): void }): JSX.Element {
  const texts = transferTexts.value;
  const { backup: title, storageFailed } = libraryTexts.value;
  const progress = useSignal(0);
  const [chosen, choose] = useState(0);
  const onProgress = breathing((value) => {
    progress.value = value;
  });
  const plan = useLoaded(async () => planBackup(settings.peek(), await unsavedGames(), onProgress), []);
  const backup = plan.status === 'ready' ? plan.value : null;
  const made = useLoaded(async () => backup && fileOf(backup, chosen, onProgress), [backup, chosen]);
  const file = made.status === 'ready' ? made.value : null;
  const failed = [plan, made].find((each) => each.status === 'failed');
  const count = backup ? backup.parts + Number(backup.unreadable !== null) : 0;
  const files = range(count).map((part) => (part === chosen ? file : null));
  return (
    <FilesSheet
      title={title}
      files={files}
      onChoose={choose}
      onAllSent={() => noteMoment('backedUp')}
      onClose={onClose}
    >
      {backup && (
        <p class="muted">
          {texts.backupHolds(backup.games)} {count > 1 && texts.backupParts(count)}{' '}
          {backup.unreadable && texts.backupUnreadable}
        </p>
      )}
      {failed && (
        <p class="bad" role="alert">
          {storageFailed[causeOf(failed.error)]}
        </p>
      )}
      {!failed && !file && <Progress label={texts.gathering} value={progress.value} />}
    </FilesSheet>
  );
}
