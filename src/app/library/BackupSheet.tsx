import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { causeOf } from '../../storage/failure.ts';
import { type Backup, gatherBackup } from '../../storage/files/backup.ts';
import { fileName } from '../../storage/files/file-name.ts';
import { Progress } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/loading.tsx';
import { settings } from '../../ui/settings.ts';
import type { TextFile } from '../../ui/sharing/deliver.ts';
import { FilesSheet } from '../../ui/sharing/FilesSheet.tsx';
import { breathing } from './progress.ts';
import { unsavedGames } from './shelves.ts';
import { libraryTexts } from './texts.ts';
import { transferTexts } from './transfer-texts.ts';

function filesOf({ parts, unreadable }: Backup): TextFile[] {
  const named = (words: string, text: string): TextFile => ({ name: fileName([words], new Date()), text });
  const files = parts.map((text, index) =>
    named(parts.length > 1 ? `backup ${index + 1} of ${parts.length}` : 'backup', text),
  );
  return unreadable ? [...files, named('unreadable', unreadable)] : files;
}

export function BackupSheet({ onClose }: { onClose(): void }): JSX.Element {
  const texts = transferTexts.value;
  const { backup: title, storageFailed } = libraryTexts.value;
  const progress = useSignal(0);
  const backup = useLoaded(async () => {
    const onProgress = breathing((value) => {
      progress.value = value;
    });
    return gatherBackup(settings.peek(), await unsavedGames(), onProgress);
  }, []);
  const files = backup.status === 'ready' ? filesOf(backup.value) : [];
  return (
    <FilesSheet title={title} files={files} onClose={onClose}>
      {backup.status === 'loading' && <Progress label={texts.gathering} value={progress.value} />}
      {backup.status === 'failed' && (
        <p class="bad" role="alert">
          {storageFailed[causeOf(backup.error)]}
        </p>
      )}
      {backup.status === 'ready' && (
        <p class="muted">
          {texts.backupHolds(backup.value.games)} {files.length > 1 && texts.backupParts(files.length)}{' '}
          {backup.value.unreadable && texts.backupUnreadable}
        </p>
      )}
    </FilesSheet>
  );
}
