import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storeImport } from '../../storage/files/importing.ts';
import type { Save } from '../../storage/save.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/loading.tsx';
import { toast } from '../kit/messages.tsx';
import { navigate } from '../routes.ts';
import './save-notice.css';
import type { Session } from './session.ts';
import { sessionTexts } from './texts.ts';
import { anySaveFailed, unsavedSessions } from './unsaved.ts';

const ExportSheet = lazy(async () => (await import('../sharing/ExportSheet.tsx')).ExportSheet);

/** Screens start afresh with each generation, so what has been told is kept outside them. */
const toldGenerations = new WeakMap<Session, number>();

function useAnotherTabMessage(session: Session | undefined): void {
  const generation = session?.generation.value ?? 0;
  useEffect(() => {
    if (!session || generation === (toldGenerations.get(session) ?? 0)) return;
    toldGenerations.set(session, generation);
    toast(sessionTexts.value.anotherTab);
  }, [session, generation]);
}

function tellIfSaved(): void {
  if (!anySaveFailed.peek()) toast(sessionTexts.value.savedAgain);
}

/** As an import would: the game comes back whole, or beside its trace if the two tabs played differently. */
async function keepCopy(session: Session): Promise<void> {
  const save = session.save.peek();
  const { stored, failure } = await storeImport({ kind: 'backup', saves: [save], traces: [] }, 'mine');
  const texts = sessionTexts.value;
  if (failure) return toast(`${texts.notSaved} ${texts.causes[failure]}`);
  const [id = save.id] = stored;
  if (id === save.id) session.change({});
  else navigate(['game', id], { replace: true });
  toast(texts.kept);
}

/** Shows while any game cannot be saved, and tells when another tab has deleted `session` or taken it further. */
export function SaveNotice({ session }: { session?: Session }): JSX.Element {
  const cause = useComputed(() => unsavedSessions.value.find((unsaved) => unsaved.cause)?.cause).value;
  const deleted = useComputed(() => session?.saveStatus.value === 'deleted').value;
  const [exported, setExported] = useState<readonly Save[] | null>(null);
  const texts = sessionTexts.value;
  useAnotherTabMessage(session);
  useEffect(() => (cause ? tellIfSaved : undefined), [cause]);
  const exportAll = (): void => setExported(unsavedSessions.peek().map((each) => each.session.save.peek()));
  return (
    <>
      {cause && (
        <div class="save-notice">
          <p role="alert">
            <b>
              {texts.notSaved} {texts.causes[cause]}
            </b>{' '}
            {texts.advice}
          </p>
          <Button onPress={exportAll}>{texts.export}</Button>
        </div>
      )}
      {session && deleted && (
        <div class="save-notice">
          <p role="alert">
            <b>{texts.deleted}</b> {texts.deletedAdvice}
          </p>
          <Button onPress={() => keepCopy(session)}>{texts.keepCopy}</Button>
        </div>
      )}
      {exported && <ExportSheet saves={exported} onClose={() => setExported(null)} />}
    </>
  );
}
