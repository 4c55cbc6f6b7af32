import type { JSX } from 'preact';
import { Die } from '../../../../ui/kit/Die.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { tallyDice } from '../../bots/review/dice.ts';
import './dice-history.css';
import { diceTexts } from './dice-texts.ts';

/** The faces thrown, against the range that a fair die keeps to. */
export function DiceHistory({ dice }: { dice: readonly number[] }): JSX.Element {
  const texts = diceTexts.value;
  if (dice.length === 0) return <p class="muted">{texts.none}</p>;
  const { counts, count, average, averages } = tallyDice(dice);
  const { least, most } = count;
  const share = (value: number): string => `${(100 * value) / Math.max(most, ...counts)}%`;
  const remark = (times: number): string => (times < least ? texts.rare : times > most ? texts.often : '');
  return (
    <div class="dice-history">
      <ul aria-label={texts.faces}>
        {counts.map((times, index) => (
          <li key={index} class={remark(times) && 'unusual'}>
            <span class="dice-column">
              <span class="dice-band" style={{ bottom: share(least), height: share(most - least) }} />
              <span class="dice-bar" style={{ height: share(times) }} />
            </span>
            <Die face={index + 1} />
            <b aria-hidden="true">{number(times)}</b>
            <span class="unseen">{texts.times(times)}</span> <small>{remark(times)}</small>
          </li>
        ))}
      </ul>
      <p class="muted">
        {texts.band(dice.length, least, most)}{' '}
        {texts.average(number(average), number(averages.least), number(averages.most))}{' '}
        {counts.some(remark) && texts.stray}
      </p>
    </div>
  );
}
