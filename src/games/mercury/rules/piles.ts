import { shuffled, stream } from '../../../engine/chance.ts';
import { at } from '../../../engine/lists.ts';
import { type Dot, PORTS } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import type { Draft, Position } from './draft.ts';
import type { PileCard } from './state.ts';

export function liesSideBySide({ conditions }: Position): boolean {
  return conditions.some((condition) => condition.sideBySide);
}

export function topCards(position: Position, port: Dot): readonly PileCard[] {
  const pile = at(position.state.piles, port);
  return liesSideBySide(position) ? pile : pile.slice(0, 1);
}

export function replacePile(draft: Draft, port: Dot, pile: readonly PileCard[]): void {
  // `with` would do, but takes a sixth of a replay's time in Node 20.
  const piles = draft.state.piles.slice();
  piles[port] = pile;
  draft.state.piles = piles;
}

export function turnUp(draft: Draft, port: Dot, cards: readonly PileCard[]): void {
  if (cards.every((card) => card.faceUp)) return;
  const pile = at(draft.state.piles, port);
  replacePile(
    draft,
    port,
    pile.map((card) => (cards.includes(card) ? { ...card, faceUp: true } : card)),
  );
  draft.revealed = true;
}

export function showTop(draft: Draft, port: Dot): void {
  if (draft.conditions.some((condition) => condition.hidesTop?.(draft.state, port))) return;
  turnUp(draft, port, topCards(draft, port));
}

export function showAllTops(draft: Draft): void {
  for (const port of PORTS) showTop(draft, port.dot);
}

/** M2 and M12. */
export function layOut(draft: Draft): void {
  const { state } = draft;
  const draw = stream(state.seed, 'piles', state.layouts);
  state.piles = PORTS.map(({ dot }) => {
    const cards = state.certificates
      .filter((certificate) => certificate.from === dot)
      .map((certificate) => ({ certificate, faceUp: false }));
    return liesSideBySide(draft) ? cards : shuffled(cards, draw);
  });
  state.layouts++;
  state.remaining = state.certificates.length;
  showAllTops(draft);
}

export function takeFromPile(draft: Draft, certificate: Certificate): void {
  const port = certificate.from;
  replacePile(
    draft,
    port,
    at(draft.state.piles, port).filter((card) => card.certificate.id !== certificate.id),
  );
  showTop(draft, port);
}
