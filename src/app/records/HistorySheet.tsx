import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SaveHeader } from '../../storage/save.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Row, Rows, Segmented } from '../../ui/kit/fields.tsx';
import { Sheet } from '../../ui/kit/Sheet.tsx';
import { Margin } from '../../ui/results/Margin.tsx';
import { margin, type Standing } from '../../ui/results/ranking.ts';
import { navigate } from '../../ui/routes.ts';
import type { GameScreens } from '../../ui/screens.ts';
import { rankAndDate } from './describe-run.ts';
import { recordTexts } from './texts.ts';

const STANDINGS: readonly Standing[] = ['ranked', 'practice', 'imported'];
const PAGE = 30;

interface Shared {
  readonly screens: GameScreens;
  onReuse(run: SaveHeader): void;
  onClose(): void;
}

function RunSheet({ screens, run, onReuse, onClose }: Shared & { run: SaveHeader }): JSX.Element {
  const texts = recordTexts.value;
  const reuse = screens.reuseLabel?.(run.setup);
  return (
    <Sheet title={screens.describeResult(run.setup, run.summary)} onClose={onClose}>
      <p class="muted">{rankAndDate(screens, run)}</p>
      <Rows>
        <Row icon="flag" title={texts.result} onPress={() => navigate(['game', run.id])} />
        <Row icon="play" title={texts.replay} onPress={() => navigate(['replay', run.id])} />
        {reuse && <Row icon="route" title={reuse} onPress={() => onReuse(run)} />}
      </Rows>
    </Sheet>
  );
}

interface HistorySheetProps extends Shared {
  /** Of one set-up, oldest first. */
  readonly runs: Readonly<Record<Standing, readonly SaveHeader[]>>;
  readonly best: SaveHeader | undefined;
}

export function HistorySheet({ screens, runs, best, onReuse, onClose }: HistorySheetProps): JSX.Element {
  const texts = recordTexts.value;
  const [standing, setStanding] = useState(STANDINGS.find((each) => runs[each].length > 0) ?? 'ranked');
  const [count, setCount] = useState(PAGE);
  const [chosen, setChosen] = useState<SaveHeader | null>(null);
  const listed = runs[standing].toReversed();
  return (
    <>
      <Sheet title={texts.history} onClose={onClose}>
        {listed.length === 0 && <p class="muted">{texts.noneOfKind}</p>}
        <Rows>
          {listed.slice(0, count).map((run) => (
            <Row
              key={run.id}
              icon={run.id === best?.id ? 'cup' : undefined}
              title={screens.describeResult(run.setup, run.summary)}
              detail={rankAndDate(screens, run)}
              value={<Margin of={margin(run.summary, run.par)} label={texts.toPar} />}
              onPress={() => setChosen(run)}
            />
          ))}
        </Rows>
        {listed.length > count && <Button onPress={() => setCount(count + PAGE)}>{texts.showMore}</Button>}
        <div class="history-kinds">
          <Segmented
            bare
            label={texts.kind}
            value={standing}
            options={STANDINGS.map((each) => [each, texts.standings[each]])}
            onChange={setStanding}
          />
        </div>
      </Sheet>
      {chosen && (
        <RunSheet screens={screens} run={chosen} onReuse={onReuse} onClose={() => setChosen(null)} />
      )}
    </>
  );
}
