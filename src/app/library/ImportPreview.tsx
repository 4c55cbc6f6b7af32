import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  disowned,
  type Imported,
  likelyOwner,
  planImport,
  storeImport,
} from '../../storage/files/importing.ts';
import type { MergedGame, Owner, Relatives } from '../../storage/files/merge.ts';
import { describeProblem } from '../../storage/files/problems.ts';
import type { Export } from '../../storage/files/read.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { Progress, Row, Rows, Segmented, Toggle } from '../../ui/kit/fields.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { kitTexts } from '../../ui/kit/texts.ts';
import { language } from '../../ui/language/language.ts';
import { number } from '../../ui/language/numbers.ts';
import { changeSettings, settings } from '../../ui/settings.ts';
import type { Describers } from './describe.ts';
import { GameRow } from './GameFacts.tsx';
import { breathing } from './progress.ts';
import { chosenShelf, leaveImport, shelfOf } from './shelves.ts';
import { libraryTexts } from './texts.ts';
import { transferTexts } from './transfer-texts.ts';

export interface Previewed {
  readonly file: Export;
  readonly relatives: Relatives;
  readonly describers: Describers;
}

const EFFECTS = ['disowned', 'added', 'extended', 'copied', 'marked', 'unchanged'] as const;
const WARNINGS = ['repeat', 'practice'] as const;
/** Rows shown under each heading. */
const SAMPLE = 5;

function Group({
  title,
  count,
  children,
}: {
  title: string;
  count: number;
  children: JSX.Element[];
}): JSX.Element | null {
  if (count === 0) return null;
  return (
    <section>
      <h2 class="import-heading">{title}</h2>
      <Rows>
        {children}
        {count > SAMPLE && <p class="row muted">{transferTexts.value.andMore(count - SAMPLE)}</p>}
      </Rows>
    </section>
  );
}

function Plan({
  file,
  describers,
  plan,
}: Omit<Previewed, 'relatives'> & { plan: readonly MergedGame[] }): JSX.Element {
  const texts = transferTexts.value;
  const traces = plan.filter(({ deleted, effect }) => deleted && effect !== 'unchanged');
  return (
    <>
      {WARNINGS.map((kind) => {
        const count = plan.filter(({ warning }) => warning === kind).length;
        return (
          count > 0 && (
            <p key={kind} class="panel import-warning" role="alert">
              {texts.warnings[kind](count)}
            </p>
          )
        );
      })}
      <Group title={texts.cannotImport(file.refused.length)} count={file.refused.length}>
        {file.refused.slice(0, SAMPLE).map(({ number: place, problem }) => (
          <Row
            key={place}
            icon="close"
            title={texts.gameNumber(place)}
            detail={describeProblem(problem, language.value)}
          />
        ))}
      </Group>
      {EFFECTS.map((effect) => {
        const changes = plan
          .filter((change) => change.effect === effect && !change.deleted)
          .sort((first, second) => Number(!first.warning) - Number(!second.warning));
        return (
          <Group
            key={effect}
            title={`${texts.effects[effect]} · ${number(changes.length)}`}
            count={changes.length}
          >
            {changes.slice(0, SAMPLE).map(({ save, warning }) => (
              <GameRow
                key={save.id}
                header={warning ? { ...save, practice: true } : save}
                describers={describers}
              />
            ))}
          </Group>
        );
      })}
      {traces[0] && (
        <Rows>
          <Row
            icon="calendar"
            title={`${texts.traces} · ${number(traces.length)}`}
            detail={traces[0].effect === 'disowned' ? texts.tracesDisowned : texts.tracesDetail}
          />
        </Rows>
      )}
    </>
  );
}

/** Shows what a file would change, asks whose games they are, and stores them. */
export function ImportPreview({
  file,
  relatives,
  describers,
  onCancel,
}: Previewed & { onCancel(): void }): JSX.Element {
  const texts = transferTexts.value;
  const [owner, setOwner] = useState<Owner>(() => likelyOwner(file, relatives));
  const [withSettings, setWithSettings] = useState(true);
  const [disown, setDisown] = useState(false);
  const [progress, setProgress] = useState<number | null>(null);
  const [imported, setImported] = useState<Imported | null>(null);
  const claimed = useMemo(() => disowned(file, relatives).length, []);
  const answer = owner === 'theirs' && disown ? 'disown' : owner;
  const plan = useMemo(() => planImport(file, answer, relatives), [answer]);
  const changes = plan.filter(({ effect }) => effect !== 'unchanged');
  const games = changes.filter(({ effect, deleted }) => effect !== 'reordered' && !deleted);
  const differing = JSON.stringify(file.settings) !== JSON.stringify(settings.value);
  const offered = owner === 'mine' && differing ? file.settings : null;
  const hasWork = changes.length > 0 || (offered && withSettings);

  // An effect, so that a player who has gone elsewhere meanwhile is not pulled back.
  useEffect(() => {
    if (imported && !imported.failure) leaveImport();
  }, [imported]);

  async function store(): Promise<void> {
    setImported(null);
    setProgress(0);
    const result = await storeImport(file, answer, breathing(setProgress));
    setImported(result);
    if (result.failure) return setProgress(null);
    if (offered && withSettings) changeSettings(offered);
    if (games[0]) chosenShelf.value = shelfOf(games[0].save);
    toast(answer === 'disown' ? texts.disowned : transferTexts.value.imported(result.stored.length));
  }

  const dock =
    progress === null ? (
      <>
        {imported?.failure && (
          <p class="bad" role="alert">
            {libraryTexts.value.storageFailed[imported.failure]} {texts.stoppedAfter(imported.stored.length)}
          </p>
        )}
        <Segmented<Owner>
          label={texts.whose}
          value={owner}
          options={[
            ['mine', texts.owners.mine],
            ['theirs', texts.owners.theirs],
          ]}
          onChange={setOwner}
        />
        {owner === 'theirs' && claimed > 0 && (
          <Toggle title={texts.disown(claimed)} checked={disown} onChange={setDisown} />
        )}
        {offered && <Toggle title={texts.withSettings} checked={withSettings} onChange={setWithSettings} />}
      </>
    ) : (
      <Progress label={texts.storing} value={progress} />
    );
  const refusal = progress === null ? null : texts.wait;
  const bar = (
    <>
      <Button icon="close" label={kitTexts.value.close} refusal={refusal} onPress={onCancel} />
      <Primary refusal={refusal} onPress={hasWork ? store : leaveImport}>
        {!hasWork ? texts.nothingNew : answer === 'disown' ? texts.confirm : texts.importGames(games.length)}
      </Primary>
    </>
  );
  return (
    <Screen title={libraryTexts.value.import} subtitle={texts.previewGames} dock={dock} bar={bar}>
      <Plan file={file} describers={describers} plan={plan} />
    </Screen>
  );
}
