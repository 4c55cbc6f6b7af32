import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../../ui/theme.ts';
import { isAboard } from '../../rules/cards.ts';
import type { GameEvent } from '../../rules/events.ts';
import { wayBetween } from '../../rules/paths.ts';
import type { Card, Position } from '../../rules/state.ts';
import { pointsOf, translation } from './geometry.ts';
import { cardSpot } from './layout.ts';
import { Face } from './Piece.tsx';

const MOVE_MILLISECONDS = 280;

interface Props {
  readonly position: Position;
  readonly events: readonly GameEvent[];
  readonly marked: readonly number[];
}

function badgeOf(card: Card, count: number): string | number | null {
  if (count > 1) return count;
  if (card.status === 'lost' || card.status === 'alone') return '?';
  return isAboard(card) && card.blocked > 0 ? '!' : null;
}

function Piece({ position, events, marked, card }: Props & { card: Card }): JSX.Element {
  const spot = cardSpot(position, card);
  const transform = translation(spot, spot.scale);
  const element = useRef<SVGGElement>(null);
  const last = useRef(transform);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = transform;
    if (from === transform || reducedMotion.peek()) return;
    // A card walks by its doors and stairs, not through the decks.
    const stops = events.flatMap((event) =>
      event.type === 'moved' && event.card === card.id
        ? pointsOf(wayBetween(event.gait, event.turn, event.from, event.to)).slice(1, -1)
        : [],
    );
    const frames = [from, ...stops.map((point) => translation(point)), transform];
    element.current?.animate({ transform: frames }, { duration: MOVE_MILLISECONDS, easing: 'ease-in-out' });
  }, [transform]);
  const badge = badgeOf(card, spot.count);
  return (
    <g
      ref={element}
      class={`liner-card liner-${card.status}`}
      style={{ transform, opacity: spot.count > 0 ? 1 : 0 }}
    >
      {marked.includes(card.id) && isAboard(card) && <circle class="liner-halo" r="18.5" />}
      <Face card={card} />
      {card.id === position.commander && (
        <path class="liner-crown" d="M-7-12l-1-7 4.5 3 3.5-5 3.5 5 4.5-3-1 7z" />
      )}
      {badge !== null && (
        <g class={badge === '!' ? 'liner-badge liner-alarm' : 'liner-badge'} transform="translate(9 -10)">
          <circle r="6.5" />
          <text y="3.7">{badge}</text>
        </g>
      )}
    </g>
  );
}

export function Pieces(props: Props): JSX.Element {
  return (
    <g>
      {props.position.cards.toReversed().map((card) => (
        <Piece key={card.id} card={card} {...props} />
      ))}
    </g>
  );
}
