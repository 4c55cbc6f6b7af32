import type { JSX } from 'preact';
import { compareScores } from '../../engine/rules.ts';
import type { Score } from './ranking.ts';
import { describeMargin } from './texts.ts';

export function Margin({ of }: { of: Score | null }): JSX.Element | null {
  return of && <span class={compareScores(of, []) < 0 ? 'good' : 'muted'}>{describeMargin(of)}</span>;
}
