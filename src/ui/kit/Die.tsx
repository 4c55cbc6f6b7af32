import type { JSX } from 'preact';
import './die.css';

const CORNERS = 'M7 7h0M17 17h0M17 7h0M7 17h0';
const PIPS = [
  'M12 12h0',
  'M7 17h0M17 7h0',
  'M7 17h0M12 12h0M17 7h0',
  CORNERS,
  `${CORNERS}M12 12h0`,
  `${CORNERS}M7 12h0M17 12h0`,
];

interface DieProps {
  readonly face: number;
  /** Tumbles as it appears: give each throw its own `key`. */
  readonly thrown?: boolean;
  /** Hidden from screen readers. */
  readonly decorative?: boolean;
}

export function Die({ face, thrown, decorative }: DieProps): JSX.Element {
  return (
    <svg
      class={thrown ? 'die thrown' : 'die'}
      viewBox="0 0 24 24"
      role="img"
      aria-label={String(face)}
      aria-hidden={decorative}
    >
      <rect x="0.75" y="0.75" width="22.5" height="22.5" rx="5.5" />
      <path d={PIPS[face - 1]} />
    </svg>
  );
}
