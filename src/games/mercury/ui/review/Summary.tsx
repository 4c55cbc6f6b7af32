import type { JSX } from 'preact';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { number, signed } from '../../../../ui/language/numbers.ts';
import type { RunReview } from '../../bots/index.ts';
import { DiceHistory } from './DiceHistory.tsx';
import { Plot } from './Plot.tsx';
import { reviewTexts } from './texts.ts';

/** The result as a sum, how it came about, and the dice. */
export function Summary({ review }: { review: RunReview }): JSX.Element {
  const texts = reviewTexts.value;
  return (
    <>
      <Rows>
        <Row title={texts.baseline} detail={texts.baselineNote} value={number(review.baseline)} />
        <Row title={texts.luck} detail={texts.luckNote(review.luckRange)} value={signed(review.luck)} />
        <Row
          title={texts.decisions}
          detail={texts.decisionsNote(review.noise)}
          value={signed(review.decisions)}
        />
        <Row title={texts.result} value={number(review.moves)} />
      </Rows>
      <h2>{texts.plot}</h2>
      <Plot review={review} label={`${texts.plot}. ${texts.plotNote}`} />
      <h2>{texts.luck}</h2>
      <DiceHistory dice={review.dice} />
    </>
  );
}
