import { at } from '../../../../engine/lists.ts';
import { type Match, play } from '../../../../engine/match.ts';
import type { Dot } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { Action } from '../../rules/actions.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { isSolo } from '../../rules/setup.ts';
import type { Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';

/** Something to do with a certificate. Where it needs the broker, his fee comes first among the actions. */
export interface Deal {
  readonly type: 'load' | 'reserve' | 'give-back';
  readonly actions: readonly Action[];
  readonly refusal: string | null;
}

/** Only such a pile is worth a fee to look at. */
export function hidesCards(view: View, port: Dot): boolean {
  return at(view.piles, port).some(({ certificate }) => !certificate);
}

/** The deals for a certificate in a pile that lies open. No fee is offered that would buy nothing. */
export function dealsFor(match: Match<Mercury>, ship: Ship, { id, from }: Certificate): Deal[] {
  const look: Action = { type: 'look', port: from };
  function deal(action: Extract<Action, { type: Deal['type'] }>): Deal {
    const free = play(match, action);
    const looked = free.ok || match.state.turn.pick === from ? null : play(match, look);
    const tried = looked?.ok ? play(looked.match, action) : free;
    return {
      type: action.type,
      actions: looked && tried.ok ? [look, action] : [action],
      refusal: tried.ok ? null : tried.reason,
    };
  }
  const pile = at(match.state.piles, from);
  // Alone, nobody else could take a card that has nothing above it.
  const safe =
    isSolo(match.setup) &&
    (pile[0]?.certificate.id === id || ship.register !== null) &&
    match.state.turn.pick !== from;
  return [
    ...(safe ? [] : [deal({ type: 'reserve', certificate: id })]),
    ...(ship.at === from ? [deal({ type: 'load', ship: ship.id, certificate: id })] : []),
  ];
}
