import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { isAboard } from '../../rules/cards.ts';
import type { GameEvent } from '../../rules/events.ts';
import { wayBetween } from '../../rules/paths.ts';
import type { Card, Position } from '../../rules/state.ts';
import { pointsOf, translation } from './geometry.ts';
import { cardSpot } from './layout.ts';
import type { Marks } from './Marks.tsx';
import { Face } from './Piece.tsx';

const MOVE_MILLISECONDS = 280;

/** All that decides how a piece is drawn. */
interface Look {
  readonly transform: string;
  readonly classes: string;
  readonly shown: boolean;
  readonly badge: string | number | null;
  readonly halo: boolean;
  readonly crown: boolean;
  readonly future: boolean;
}

function looksOf(position: Position, { cards: marked, future }: Marks): Look[] {
  // Those lost by a future turn are drawn where it happens.
  const cards = position.cards.map((card) =>
    card.fate && future?.lost.includes(card.id) ? { ...card, place: card.fate.place } : card,
  );
  const table = { ...position, cards };
  return cards.map((card) => {
    const spot = cardSpot(table, card);
    const stuck = future ? future.stuck.includes(card.id) : isAboard(card) && card.blocked > 0;
    const astray = card.status === 'lost' || card.status === 'alone';
    const sign = future?.lost.includes(card.id) ? '×' : stuck ? '!' : astray ? '?' : null;
    return {
      transform: translation(spot, spot.scale),
      classes: `liner-card liner-${card.status}${future?.unsure.includes(card.id) ? ' liner-unsure' : ''}`,
      shown: spot.count > 0,
      badge: spot.count > 1 ? spot.count : sign,
      halo: marked.includes(card.id) && isAboard(card),
      crown: card.id === position.commander,
      future: future !== undefined,
    };
  });
}

function Piece({
  card,
  look,
  events,
}: {
  card: Card;
  look: Look;
  events: readonly GameEvent[];
}): JSX.Element {
  const { transform, badge } = look;
  const element = useRef<SVGGElement>(null);
  const last = useRef(look);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = look;
    if (from.transform === transform || from.future || look.future || reducedMotion.peek()) return;
    // A card walks by its doors and stairs, not through the decks.
    const stops = events.flatMap((event) =>
      event.type === 'moved' && event.card === card.id
        ? pointsOf(wayBetween(event.gait, event.turn, event.from, event.to)).slice(1, -1)
        : [],
    );
    const frames = [from.transform, ...stops.map((point) => translation(point)), transform];
    element.current?.animate({ transform: frames }, { duration: MOVE_MILLISECONDS, easing: 'ease-in-out' });
  });
  return (
    <g ref={element} class={look.classes} style={{ transform, opacity: look.shown ? 1 : 0 }}>
      {look.halo && <circle class="liner-halo" r="18.5" />}
      <Face card={card} />
      {look.crown && <path class="liner-crown" d="M-7-12l-1-7 4.5 3 3.5-5 3.5 5 4.5-3-1 7z" />}
      {badge !== null && (
        <g
          class={badge === '!' || badge === '×' ? 'liner-badge liner-alarm' : 'liner-badge'}
          transform="translate(9 -10)"
        >
          <circle r="6.5" />
          <text y="3.7">{badge}</text>
        </g>
      )}
    </g>
  );
}

export function Pieces({
  position,
  events,
  marks,
}: {
  position: Position;
  events: readonly GameEvent[];
  marks: Marks;
}): JSX.Element {
  // A piece that looks the same keeps its element, so that Preact skips it.
  const drawn = useRef(new Map<number, { look: string; piece: JSX.Element }>()).current;
  const pieces = useMemo(() => {
    const looks = looksOf(position, marks);
    return position.cards.toReversed().map((card) => {
      const look = at(looks, card.id);
      const key = Object.values(look).join();
      let known = drawn.get(card.id);
      if (known?.look !== key) {
        known = { look: key, piece: <Piece key={card.id} card={card} look={look} events={events} /> };
        drawn.set(card.id, known);
      }
      return known.piece;
    });
  }, [position, marks.cards.join(), marks.future]);
  return <g>{pieces}</g>;
}
