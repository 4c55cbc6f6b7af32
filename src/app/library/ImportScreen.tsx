import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { rulesLoaders } from '../../games/index.ts';
import { StorageFailure } from '../../storage/failure.ts';
import type { OnProgress } from '../../storage/files/check-run.ts';
import { readRelatives } from '../../storage/files/importing.ts';
import { LARGEST_FILE } from '../../storage/files/limits.ts';
import { describeProblem, problem } from '../../storage/files/problems.ts';
import { readImport } from '../../storage/files/read.ts';
import { readCode } from '../../ui/code/format.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { Progress } from '../../ui/kit/fields.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { language } from '../../ui/language/language.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import { loadDescribers } from './describe.ts';
import { ImportPreview, type Previewed } from './ImportPreview.tsx';
import { breathing } from './progress.ts';
import { libraryTexts } from './texts.ts';
import { transferTexts } from './transfer-texts.ts';

type Examined = Previewed | { readonly leadsTo: Route } | { readonly refusal: string };

async function examine(source: File | string, onProgress: OnProgress): Promise<Examined> {
  const isFile = source instanceof File;
  const spoken = !isFile && source.length < 40 ? readCode(source) : null;
  if (spoken && (spoken.ok || spoken.reason === 'slip')) return { leadsTo: ['code', spoken.digits] };
  if (isFile && source.size > LARGEST_FILE)
    return { refusal: describeProblem(problem('too-large'), language.value) };
  const input = isFile
    ? await source.arrayBuffer().then(
        (bytes) => new Uint8Array(bytes),
        () => null,
      )
    : source;
  if (input === null) return { refusal: transferTexts.value.unreadableFile };
  const read = await readImport(input, rulesLoaders, onProgress);
  if (!read.ok) return { refusal: describeProblem(read, language.value) };
  const file = read.value;
  if (file.kind === 'challenge') return { leadsTo: ['c', file.challenge.code] };
  const [relatives, describers] = await Promise.all([readRelatives(file), loadDescribers(file.saves)]);
  return { file, relatives, describers };
}

function explain(error: unknown): Examined {
  const ofStorage = error instanceof StorageFailure;
  return {
    refusal: ofStorage ? libraryTexts.value.storageFailed[error.cause] : transferTexts.value.couldNotCheck,
  };
}

export function ImportScreen(): JSX.Element {
  const texts = transferTexts.value;
  const picker = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [progress, setProgress] = useState<number | null>(null);
  const [examined, setExamined] = useState<Examined | null>(null);
  useEffect(() => {
    if (examined && 'leadsTo' in examined) navigate(examined.leadsTo, { replace: true });
  }, [examined]);

  async function open(source: File | string | undefined): Promise<void> {
    if (source === undefined || progress !== null) return;
    setExamined(null);
    setProgress(0);
    setExamined(await examine(source, breathing(setProgress)).catch(explain));
    setProgress(null);
  }

  /** A whole backup would stall the text box, so what is pasted into an empty one goes straight to the reader. */
  function take(event: Event, data: DataTransfer | null): void {
    const source = data?.files[0] ?? (typed ? '' : data?.getData('text'));
    if (!source) return;
    event.preventDefault();
    void open(source);
  }

  if (examined && 'file' in examined)
    return <ImportPreview {...examined} onCancel={() => setExamined(null)} />;

  const refusal = progress === null ? null : texts.wait;
  const choose = (): void => picker.current?.click();
  const dock =
    progress === null ? (
      <textarea
        class="text-field paste-field"
        rows={3}
        aria-label={texts.pasteHere}
        placeholder={texts.pasteHere}
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onPaste={(event) => take(event, event.clipboardData)}
        onDrop={(event) => take(event, event.dataTransfer)}
      />
    ) : (
      <Progress label={texts.checking} value={progress} />
    );
  const bar = (
    <>
      {typed && <Button icon="download" label={texts.chooseFile} refusal={refusal} onPress={choose} />}
      <Primary refusal={refusal} onPress={typed ? () => open(typed) : choose}>
        {typed ? texts.check : texts.chooseFile}
      </Primary>
    </>
  );
  return (
    <Screen title={libraryTexts.value.import} subtitle={!examined && texts.importAbout} dock={dock} bar={bar}>
      {/* No `accept`: mail and chat apps rename files as they please. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          void open(currentTarget.files?.[0]);
          currentTarget.value = '';
        }}
      />
      {examined && 'refusal' in examined && (
        <p class="panel import-refusal" role="alert">
          <b class="bad">{texts.refused}</b> {examined.refusal}
        </p>
      )}
    </Screen>
  );
}
