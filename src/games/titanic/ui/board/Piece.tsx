import type { JSX } from 'preact';
import { CLASSES } from '../../data/cards.ts';
import { classOfOfficer, isClass } from '../../rules/cards.ts';
import type { Card } from '../../rules/state.ts';
import { names } from '../texts/names.ts';
import { PIECE_RADIUS } from './geometry.ts';
import './piece.css';

type Marked = Pick<Card, 'id' | 'kind'>;

/** Passengers are round and bear their class. Crew are square and bear a letter. */
export function Face({ card }: { card: Marked }): JSX.Element {
  const colour = card.kind === 'officer' ? classOfOfficer(card.id) : card.kind;
  const side = PIECE_RADIUS * 2;
  return (
    <g class={`liner-piece kind-${colour}`}>
      <rect
        x={-PIECE_RADIUS}
        y={-PIECE_RADIUS}
        width={side}
        height={side}
        rx={isClass(card.kind) ? PIECE_RADIUS : 5}
      />
      <text y="5.5">
        {isClass(card.kind) ? CLASSES.indexOf(card.kind) + 1 : names.value.letters[card.kind]}
        {card.kind === 'officer' && <tspan>{card.id}</tspan>}
      </text>
    </g>
  );
}

/** A piece among words. It is decoration: the words name the card. */
export function Token({ card }: { card: Marked }): JSX.Element {
  return (
    <svg class="liner-token" viewBox="-14 -14 28 28" aria-hidden="true">
      <Face card={card} />
    </svg>
  );
}
