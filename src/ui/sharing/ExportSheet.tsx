import type { JSX } from 'preact';
import { fileName } from '../../storage/files/file-name.ts';
import { writeGames, writeUnreadable } from '../../storage/files/write.ts';
import type { RawSave } from '../../storage/reading.ts';
import type { Save } from '../../storage/save.ts';
import type { TextFile } from './deliver.ts';
import { FilesSheet } from './FilesSheet.tsx';
import { sharingTexts } from './texts.ts';

interface ExportSheetProps {
  readonly saves?: readonly Save[];
  /** Stored rows that this app cannot read, from `readRaw`. */
  readonly unreadable?: readonly RawSave[];
  onClose(): void;
}

function gamesFile(saves: readonly Save[]): TextFile {
  const only = saves.length === 1 ? saves[0] : undefined;
  return { name: fileName(only ? [only.game, only.name] : ['games'], new Date()), text: writeGames(saves) };
}

/** It touches no storage, so it also rescues a game that could not be saved. */
export function ExportSheet({ saves = [], unreadable, onClose }: ExportSheetProps): JSX.Element {
  const texts = sharingTexts.value;
  const file = unreadable
    ? { name: fileName(['unreadable'], new Date()), text: writeUnreadable(unreadable) }
    : gamesFile(saves);
  return (
    <FilesSheet title={texts.exportTitle} files={[file]} onClose={onClose}>
      <p class="muted">{unreadable ? texts.unreadableAbout : texts.exportAbout}</p>
    </FilesSheet>
  );
}
