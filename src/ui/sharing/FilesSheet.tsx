import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Row, Rows, Segmented } from '../kit/fields.tsx';
import { toast } from '../kit/messages.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import {
  canCopy,
  canDownload,
  canShareFiles,
  copyText,
  type Delivery,
  download,
  shareFile,
  type TextFile,
} from './deliver.ts';
import { sharingTexts } from './texts.ts';

/** Asked for as a download, or known to have left the app. */
type Mark = '↓' | '✓';

interface FilesSheetProps {
  readonly title: string;
  /** With several, the player sends them one by one. Null for one that is not made yet. */
  readonly files: readonly (TextFile | null)[];
  onChoose?(index: number): void;
  /** A download counts only once the player has said that it arrived. */
  onAllSent?(): void;
  /** What the files hold. */
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Offers each way out that this browser has. */
export function FilesSheet({
  title,
  files,
  children,
  onChoose,
  onAllSent,
  onClose,
}: FilesSheetProps): JSX.Element {
  const texts = sharingTexts.value;
  const [chosen, choose] = useState(0);
  const [marks, setMarks] = useState<Readonly<Record<number, Mark>>>({});
  const [byHand, setByHand] = useState(false);
  const [shareable] = useState(canShareFiles);
  const file = files[chosen];

  function mark(sign: Mark): void {
    const sent = { ...marks, [chosen]: sign };
    setMarks(sent);
    if (files.every((_, index) => sent[index] === '✓')) onAllSent?.();
  }

  function report(delivery: Delivery): void {
    if (delivery === 'cancelled') return;
    toast(delivery === 'failed' ? texts.failed : texts.done[delivery]);
    if (delivery !== 'failed') mark(delivery === 'requested' ? '↓' : '✓');
  }

  async function copy({ text }: TextFile): Promise<void> {
    const delivery = await copyText(text);
    setByHand(delivery === 'failed');
    if (delivery !== 'failed') report(delivery);
  }

  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      {files.length > 1 && (
        <Segmented
          label={texts.file}
          value={chosen}
          options={files.map((_, index) => [index, `${index + 1} ${marks[index] ?? ''}`])}
          onChange={(index) => {
            choose(index);
            onChoose?.(index);
          }}
        />
      )}
      {file && byHand && (
        <label>
          <span class="field-label" role="alert">
            {texts.byHand}
          </span>
          <textarea
            class="text-field"
            readOnly
            rows={4}
            value={file.text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      {file && (
        <Rows>
          {onAllSent && marks[chosen] === '↓' && (
            <Row icon="check" title={texts.arrived} detail={texts.arrivedDetail} onPress={() => mark('✓')} />
          )}
          {shareable && (
            <Row
              icon="share"
              title={texts.share}
              detail={texts.shareDetail}
              onPress={() => shareFile(file).then(report)}
            />
          )}
          {canDownload() && (
            <Row
              icon="download"
              title={texts.save}
              detail={`${file.name}.txt`}
              onPress={() => report(download(file))}
            />
          )}
          {canCopy(file.text) && (
            <Row icon="list" title={texts.copy} detail={texts.copyDetail} onPress={() => copy(file)} />
          )}
        </Rows>
      )}
      {file && !canCopy(file.text) && <small class="muted">{texts.tooLongToCopy}</small>}
    </Sheet>
  );
}
