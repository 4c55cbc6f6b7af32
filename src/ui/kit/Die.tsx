import type { JSX } from 'preact';
import './die.css';

const FACE = 'M6 .6h12Q23.4.6 23.4 6v12q0 5.4-5.4 5.4H6Q.6 23.4.6 18V6Q.6.6 6 .6z';

/** Each pip is the digits of its column and row. */
const PIPS = ['11', '02 20', '02 11 20', '00 02 20 22', '00 02 11 20 22', '00 01 02 20 21 22'];

function hole(pip: string): string {
  const [column, row] = pip;
  return `M${4.9 + 5 * Number(column)} ${7 + 5 * Number(row)}a2.1 2.1 0 104.2 0 2.1 2.1 0 10-4.2 0`;
}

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
      <path d={FACE + (PIPS[face - 1]?.split(' ').map(hole).join('') ?? '')} />
    </svg>
  );
}
