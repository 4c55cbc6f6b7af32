import type { JSX } from 'preact';
import { CLASSES } from '../../data/cards.ts';
import { classOfOfficer, isClass } from '../../rules/cards.ts';
import type { Card } from '../../rules/state.ts';
import { names } from '../texts/names.ts';
import { PIECE_RADIUS } from './geometry.ts';
import './piece.css';

type Marked = Pick<Card, 'id' | 'kind'>;

function kindClass({ id, kind }: Marked): string {
  return `kind-${kind === 'officer' ? classOfOfficer(id) : kind}`;
}

function letterOf({ kind }: Marked): string | number {
  return isClass(kind) ? CLASSES.indexOf(kind) + 1 : names.value.letters[kind];
}

/** Passengers are round and bear their class. Crew are square and bear a letter. */
export function Face({ card }: { card: Marked }): JSX.Element {
  const side = PIECE_RADIUS * 2;
  return (
    <g class={`liner-piece ${kindClass(card)}`}>
      <rect
        x={-PIECE_RADIUS}
        y={-PIECE_RADIUS}
        width={side}
        height={side}
        rx={isClass(card.kind) ? PIECE_RADIUS : 5}
      />
      <text y="5.5">
        {letterOf(card)}
        {card.kind === 'officer' && <tspan>{card.id}</tspan>}
      </text>
    </g>
  );
}

/** A piece among words. It is decoration: the words name the card. */
export function Token({ card }: { card: Marked }): JSX.Element {
  return (
    <span
      class={`liner-token ${kindClass(card)} ${isClass(card.kind) ? 'round' : card.kind}`}
      aria-hidden="true"
    >
      {`${letterOf(card)}${card.kind === 'officer' ? card.id : ''}`}
    </span>
  );
}
