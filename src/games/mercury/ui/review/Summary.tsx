import type { JSX } from 'preact';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { number, signed } from '../../../../ui/language/numbers.ts';
import { usePar } from '../../../../ui/results/par.ts';
import type { Session } from '../../../../ui/session/session.ts';
import type { RunReview } from '../../bots/index.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { parAsker } from '../pace/ghosts.ts';
import { describeResult } from '../texts/result.ts';
import { DiceHistory } from './DiceHistory.tsx';
import { Plot } from './Plot.tsx';
import { reviewTexts } from './texts.ts';

/** The result as a sum, how it came about, and the dice. */
export function Summary({ session, review }: { session: Session<Mercury>; review: RunReview }): JSX.Element {
  const texts = reviewTexts.value;
  const { par } = usePar(session, parAsker(session));
  const { lost, cutShort } = review;
  return (
    <>
      <Rows>
        <Row
          title={texts.baseline}
          detail={`${texts.baselineNote(review.noise)}. ${texts.parNote(par && describeResult(session.match.peek().setup, par))}`}
          value={number(review.baseline)}
        />
        <Row title={texts.luck} detail={texts.luckNote(review.luckRange)} value={signed(review.luck)} />
        <Row
          title={texts.decisions}
          detail={texts.decisionsNote(review.noise)}
          value={signed(review.decisions)}
        />
        <Row
          title={cutShort ? texts.projected : texts.result}
          detail={cutShort && texts.projectedNote}
          value={number(review.moves)}
        />
      </Rows>
      {lost.played + lost.best > 0 && <p class="muted">{texts.lostNote(lost.played, number(lost.best))}</p>}
      <h2>{texts.plot}</h2>
      <Plot review={review} best={review.baseline} label={`${texts.plot}. ${texts.plotNote}`} />
      <h2>{texts.luck}</h2>
      <DiceHistory dice={review.dice} />
    </>
  );
}
