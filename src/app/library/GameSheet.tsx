import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { causeOf } from '../../storage/failure.ts';
import type { Owner } from '../../storage/files/merge.ts';
import { changeOwner } from '../../storage/owner.ts';
import { readSave } from '../../storage/reading.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { amendSave, deleteSave } from '../../storage/writing.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { Segmented } from '../../ui/kit/fields.tsx';
import { useLoaded } from '../../ui/kit/loading.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { Sheet } from '../../ui/kit/Sheet.tsx';
import { navigate } from '../../ui/routes.ts';
import { RescueSheet } from '../play/RescueSheet.tsx';
import { costOfDeleting } from './deleting.ts';
import { type Describers, titleOf } from './describe.ts';
import { GameFacts } from './GameFacts.tsx';
import { unsavedSession } from './shelves.ts';
import { libraryTexts } from './texts.ts';
import { transferTexts } from './transfer-texts.ts';

const LONGEST_NAME = 60;

interface GameSheetProps {
  readonly header: SaveHeader;
  readonly describers: Describers;
  /** Storage has changed, perhaps after this sheet has closed. */
  onChange(): void;
  onClose(): void;
}

function explain(error: unknown): void {
  toast(libraryTexts.value.storageFailed[causeOf(error)]);
}

function RenameSheet({ header, onChange, onClose }: Omit<GameSheetProps, 'describers'>): JSX.Element {
  const texts = libraryTexts.value;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  async function rename(): Promise<void> {
    const changes = { name: field.current?.value.trim() ?? '' };
    const session = unsavedSession(header.id);
    if (session) session.change(changes);
    else await amendSave(header.id, changes);
    onChange();
    onClose();
  }

  function submit(event?: Event): void {
    event?.preventDefault();
    rename().catch(explain);
  }

  return (
    <Sheet
      title={texts.rename}
      onClose={onClose}
      bar={
        <Primary testId={null} onPress={() => submit()}>
          {texts.saveName}
        </Primary>
      }
    >
      <form onSubmit={submit}>
        <input
          ref={field}
          class="text-field"
          aria-label={texts.name}
          defaultValue={header.name}
          maxLength={LONGEST_NAME}
          enterkeyhint="done"
        />
      </form>
    </Sheet>
  );
}

/** Everything that can be done with one saved game. */
export function GameSheet({ header, describers, onChange, onClose }: GameSheetProps): JSX.Element {
  const texts = libraryTexts.value;
  const [inner, setInner] = useState<'rename' | 'export' | null>(null);
  const closeInner = (): void => setInner(null);
  const { id, origin, summary, practice } = header;
  const read = useLoaded(() => readSave(id), [id]);
  const stored = read.status === 'ready' && read.value.ok ? read.value.save : null;
  const cost = stored && costOfDeleting({ ...stored, origin }, practice);

  function give(owner: Owner): void {
    changeOwner(id, owner).catch(explain).finally(onChange);
  }

  async function remove(): Promise<void> {
    // Closed first, so that a second tap cannot replace the undo with one that restores nothing.
    onClose();
    const undo = await deleteSave(id);
    onChange();
    const restore = (): Promise<void> =>
      undo()
        .then(onChange)
        .then(() => toast(texts.restored), explain);
    toast(texts.deleted, { label: texts.undo, run: restore });
  }

  const open = (
    <Primary testId={null} onPress={() => navigate(['game', id])}>
      {summary.finished ? texts.result : texts.resume}
    </Primary>
  );
  return (
    <>
      <Sheet title={titleOf(header)} onClose={onClose} bar={open}>
        <GameFacts header={header} describers={describers} />
        {cost && <p class="delete-cost">{texts.costs[cost]}</p>}
        <div class="game-actions">
          <Button icon="pencil" onPress={() => setInner('rename')}>
            {texts.rename}
          </Button>
          <Button
            icon="trash"
            tone="danger"
            refusal={unsavedSession(id) && texts.notStoredYet}
            onPress={() => remove().catch(explain)}
          >
            {texts.delete}
          </Button>
          <Button icon="share" onPress={() => setInner('export')}>
            {texts.export}
          </Button>
          <Button icon="play" onPress={() => navigate(['replay', id])}>
            {texts.replay}
          </Button>
        </div>
        <Segmented<Owner>
          label={texts.whose}
          value={origin === 'imported' ? 'theirs' : 'mine'}
          options={[
            ['mine', transferTexts.value.owners.mine],
            ['theirs', transferTexts.value.owners.theirs],
          ]}
          onChange={give}
        />
      </Sheet>
      {inner === 'rename' && <RenameSheet header={header} onChange={onChange} onClose={closeInner} />}
      {inner === 'export' && <RescueSheet id={id} onClose={closeInner} />}
    </>
  );
}
