import type { JSX } from 'preact';
import type { RawSave } from '../../storage/reading.ts';
import type { Save } from '../../storage/save.ts';
import { Sheet } from '../kit/Sheet.tsx';

export function ExportSheet(props: {
  saves?: readonly Save[];
  unreadable?: readonly RawSave[];
  onClose(): void;
}): JSX.Element {
  return <Sheet title="" onClose={props.onClose} />;
}
