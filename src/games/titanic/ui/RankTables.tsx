import type { JSX } from 'preact';
import type { SaveHeader } from '../../../storage/save.ts';
import { RankCell } from '../../../ui/results/RankCell.tsx';
import { RANKS } from '../data/night.ts';
import { names } from './texts/names.ts';
import { resultTexts } from './texts/result.ts';

/** T34, with the player's best run in each rank that they have reached. */
export function RankTables({ runs }: { runs: readonly SaveHeader[] }): JSX.Element {
  const texts = resultTexts.value;
  return (
    <section class="rank-table" aria-label={texts.ranks}>
      <h2>{texts.ranks}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{texts.rank}</th>
            <th scope="col">{texts.saved}</th>
          </tr>
        </thead>
        <tbody>
          {RANKS.map(({ id, least }, index) => {
            const above = RANKS[index - 1];
            const scores = runs
              .filter(({ summary }) => summary.rank === id)
              .map(({ summary }) => summary.achieved);
            return (
              <tr key={id}>
                <th scope="row">{names.value.ranks[id]}</th>
                <RankCell
                  range={above ? `${least}–${above.least - 1}` : `≥ ${least}`}
                  results={scores.sort((first, second) => second - first)}
                />
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
