import type { JSX } from 'preact';
import { readRaw, readSave } from '../../storage/reading.ts';
import { useLoaded } from '../../ui/kit/loading.tsx';
import { Sheet } from '../../ui/kit/Sheet.tsx';
import { ExportSheet } from '../../ui/sharing/ExportSheet.tsx';
import { unsavedSession } from '../library/shelves.ts';
import { playTexts } from './texts.ts';

/** Exports a game without running any of its code, which may be what broke. */
export function RescueSheet({ id, onClose }: { id: string; onClose(): void }): JSX.Element | null {
  const found = useLoaded(async () => {
    const inMemory = unsavedSession(id);
    if (inMemory) return { saves: [inMemory.save.peek()] };
    const read = await readSave(id);
    if (read.ok) return { saves: [read.save] };
    const raw = await readRaw(id);
    if (!raw) throw new Error('Nothing is stored under this id');
    return { unreadable: [raw] };
  }, [id]);
  if (found.status === 'loading') return null;
  if (found.status === 'failed') return <Sheet title={playTexts.value.nothingToExport} onClose={onClose} />;
  return <ExportSheet {...found.value} onClose={onClose} />;
}
