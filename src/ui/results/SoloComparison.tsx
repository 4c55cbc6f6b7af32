import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { GameTypes, Summary } from '../../engine/rules.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { feedback } from '../game/feedback.ts';
import { Progress, Row, Rows } from '../kit/fields.tsx';
import { Icon } from '../kit/Icon.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { announce } from '../kit/messages.tsx';
import { navigate } from '../routes.ts';
import type { Session } from '../session/session.ts';
import { dayName } from './days.ts';
import { readHistory } from './history.ts';
import { Margin } from './Margin.tsx';
import { type AskPar, resultOf, usePar } from './par.ts';
import { bestFirst, difference, type History, inCategory, margin, merit, runsByStanding } from './ranking.ts';
import './results.css';
import { describeMargin, resultTexts } from './texts.ts';

/** A result reopened later than this shows its record without a sound. */
const JUST_NOW_MILLISECONDS = 60_000;

interface SoloComparisonProps<G extends GameTypes> {
  readonly session: Session<G>;
  readonly think: AskPar<G['setup']>;
  /** "161 moves" */
  describe(summary: Summary): string;
  /** A fresh deal, whose record is the margin to par. */
  readonly fresh: boolean;
}

function NewRecord({ run, first }: { run: SaveHeader; first: boolean }): JSX.Element {
  const text = first ? resultTexts.value.firstRecord : resultTexts.value.newRecord;
  useEffect(() => {
    if (Date.now() - run.updatedAt > JUST_NOW_MILLISECONDS) return;
    announce(text);
    if (!first) feedback('record');
  }, []);
  return (
    <p class={first ? 'new-record first' : 'new-record'}>
      <Icon name="cup" /> {text}
    </p>
  );
}

function compareWithRecords(
  run: SaveHeader,
  { headers, traces }: History,
  fresh: boolean,
): { best?: SaveHeader; repeated: boolean; isRecord: boolean } {
  const others = headers.filter(({ id }) => id !== run.id);
  const { ranked, practice } = runsByStanding({ headers: [...others, run], traces });
  const order = bestFirst(inCategory(ranked, run.summary.category), fresh);
  return {
    best: order.find((each) => each !== run),
    repeated: practice.some(({ id }) => id === run.id),
    isRecord: order[0] === run,
  };
}

/** The lines of a solo result that set it beside the player's best, par and a rival. */
export function SoloComparison<G extends GameTypes>(props: SoloComparisonProps<G>): JSX.Element | null {
  const { session, think, describe, fresh } = props;
  const texts = resultTexts.value;
  const run = session.save.value;
  const { summary } = run;
  const { par, progress } = usePar(session, think);
  const history = useLoaded(() => readHistory(run.game), [session]);
  const rival = useMemo(() => run.rival && resultOf(session.match.peek(), run.rival.actions), [run.rival]);
  if (!summary.solo) return null;

  const records = history.status === 'ready' ? compareWithRecords(run, history.value, fresh) : null;
  const best = records?.best;
  const [ours, theirs] = [merit(run, fresh), best && merit(best, fresh)];
  const toBest = difference(ours, theirs);
  const bestName = records?.isRecord ? texts.formerBest : fresh ? texts.bestAgainstPar : texts.best;
  const note =
    run.origin === 'imported' ? texts.imported : (run.practice || records?.repeated) && texts.practice;

  return (
    <div class="comparison">
      {records?.isRecord && <NewRecord run={run} first={!best} />}
      {note && <p class="muted">{note}</p>}
      <Rows>
        {rival && (
          <Row
            icon="flag"
            title={`${texts.rival}: ${describe(rival)}`}
            value={<Margin of={margin(summary, rival)} />}
          />
        )}
        {best && theirs && (
          <Row
            icon="cup"
            title={fresh ? bestName : `${bestName}: ${describe(best.summary)}`}
            detail={fresh && `${describeMargin(theirs)} · ${describe(best.summary)}`}
            value={<Margin of={toBest} />}
          />
        )}
        {par ? (
          <Row
            icon="anchor"
            title={`${texts.par}: ${describe(par)}`}
            detail={texts.parMeaning}
            value={<Margin of={margin(summary, par)} />}
          />
        ) : (
          <div class="row par-pending">
            {progress === null ? texts.noPar : <Progress label={texts.workingOutPar} value={progress} />}
          </div>
        )}
        {run.origin === 'daily' && run.day && (
          <Row
            icon="calendar"
            title={texts.daily(dayName(run.day))}
            detail={texts.calendar}
            value={<Icon name="forward" />}
            onPress={() => navigate(['daily', run.game])}
          />
        )}
      </Rows>
    </div>
  );
}
