import type { JSX } from 'preact';
import { number } from '../language/numbers.ts';
import './rank-table.css';
import { resultTexts } from './texts.ts';

interface RankCellProps {
  /** The results that earn this rank, in words. */
  readonly range: string;
  /** The player's own results in it, best first. */
  readonly results: readonly number[];
}

export function RankCell({ range, results }: RankCellProps): JSX.Element {
  const texts = resultTexts.value;
  const [best] = results;
  return (
    <td class={best === undefined ? undefined : 'earned'}>
      <small>{range}</small>{' '}
      {best !== undefined && (
        <>
          <span class="unseen">{texts.best}:</span> <b>{number(best)}</b>{' '}
          <small>{texts.runs(results.length)}</small>
        </>
      )}
    </td>
  );
}
