import { at } from '../../../../engine/lists.ts';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import { GOALS } from '../../data/liner.ts';
import type { Card, Position } from '../../rules/state.ts';
import { cardName, exactPlaceName, whereName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeDoing } from './describe-option.ts';

interface PickText {
  readonly card: Card;
  readonly title: string;
  readonly line: string;
}

/** The rows for picking one of these cards. Those that nothing tells apart share a row. */
export function describePicks(view: Position, ids: readonly number[]): PickText[] {
  const all = ids.map((id): PickText => {
    const card = at(view.cards, id);
    const room = GOALS.includes(card.place) ? '' : `, ${exactPlaceName(card.place)}`;
    const title = capitalised(`${cardName(card)} ${whereName(card.place)}${room}`);
    return { card, title, line: describeDoing(view, card) };
  });
  return all.flatMap((row) => {
    const alike = all.filter(({ title, line }) => title === row.title && line === row.line);
    const line = capitalised(joined(alike.length > 1 && orderTexts.value.oneOf(alike.length), row.line));
    return alike[0] === row ? [{ ...row, line }] : [];
  });
}
