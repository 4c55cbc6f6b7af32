import type { JSX } from 'preact';
import './ladder.css';
import { MOST_STARS } from './ladder.ts';
import { ladderTexts } from './texts.ts';

export function Stars({ earned }: { earned: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={ladderTexts.value.starsOf(earned, MOST_STARS)}>
      {'★'.repeat(earned)}
      <span>{'☆'.repeat(MOST_STARS - earned)}</span>
    </span>
  );
}
