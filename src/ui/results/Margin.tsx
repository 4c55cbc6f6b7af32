import type { JSX } from 'preact';
import { compareScores } from '../../engine/rules.ts';
import type { Score } from './ranking.ts';
import './results.css';
import { describeMargin, resultTexts } from './texts.ts';

/** "4 ahead", under a word that says of whom: the player, unless told otherwise. */
export function Margin({
  of,
  label = resultTexts.value.you,
}: {
  of: Score | null;
  label?: string;
}): JSX.Element | null {
  if (!of) return null;
  return (
    <span class={compareScores(of, []) < 0 ? 'margin good' : 'margin'}>
      <small>{label}</small> {describeMargin(of)}
    </span>
  );
}
