import { at } from '../../../engine/lists.ts';
import type { Dot } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import type { Action } from '../rules/actions.ts';
import type { View } from '../rules/view.ts';
import { type AimedAction, choose } from './captain.ts';
import { passageTo } from './steering.ts';

/** Why the expert would act so. `moves` is the expected length of the way to the port, rounded. */
export type HintReason =
  /** The best tour found starts in this port. */
  | { readonly type: 'start'; readonly port: Dot }
  /** Load this now, through the broker if the action is a look. */
  | { readonly type: 'load'; readonly certificate: Certificate }
  /** Leave the certificate on offer and sail for the port. */
  | { readonly type: 'leave'; readonly certificate: Certificate; readonly port: Dot }
  | {
      readonly type: 'deliver';
      readonly port: Dot;
      readonly moves: number;
      readonly count: number;
      readonly pay: number;
    }
  /** Sail there to load. The certificate is null while it lies face down. */
  | {
      readonly type: 'fetch';
      readonly port: Dot;
      readonly moves: number;
      readonly certificate: Certificate | null;
    }
  /** Knowing this pile is worth the broker's fee. */
  | { readonly type: 'look'; readonly port: Dot }
  /** A rival may get there first. The action may be the look that comes before. */
  | { readonly type: 'reserve'; readonly certificate: Certificate }
  /** There is no work for the ship. */
  | { readonly type: 'idle' };

export interface CaptainHint {
  readonly action: Action;
  /** The ship that the hint is about. */
  readonly ship: number | null;
  /** Where that ship should head. */
  readonly port: Dot | null;
  readonly reason: HintReason;
}

function reasonFor(
  view: View,
  { action, ship, port, certificate }: AimedAction,
  wanted: readonly Certificate[],
): HintReason {
  if (action.type === 'place') return { type: 'start', port: action.port };
  if (certificate) return { type: ship ? 'load' : 'reserve', certificate };
  if (action.type === 'look') return { type: 'look', port: action.port };
  if (!ship || port === undefined) return { type: 'idle' };

  const cardsIn = (dot: Dot): Certificate[] =>
    [...(view.piles[dot] ?? []), ...view.reservations].flatMap((card) =>
      card.certificate?.from === dot ? [card.certificate] : [],
    );
  const left = cardsIn(ship.at).find(({ id }) =>
    view.legal.some((legal) => legal.type === 'load' && legal.ship === ship.id && legal.certificate === id),
  );
  if (left) return { type: 'leave', certificate: left, port };

  const moves = Math.max(1, Math.round(ship.missed + at(passageTo(view.setup, port).moves, ship.at)));
  const due = ship.holds.filter((cargo) => cargo.certificate.to === port);
  const pay = due.reduce((total, cargo) => total + cargo.certificate.pay, 0);
  if (due.length > 0) return { type: 'deliver', port, moves, count: due.length, pay };
  const next = wanted.find(({ from }) => from === port) ?? cardsIn(port)[0] ?? null;
  return next || at(view.piles, port).length > 0
    ? { type: 'fetch', port, moves, certificate: next }
    : { type: 'idle' };
}

export function hint({ view }: { readonly view: View }): CaptainHint {
  const choice = choose({ view, level: 'expert', memory: null });
  const wanted = choice.memory?.orders.find(({ ship }) => ship === choice.ship?.id)?.wanted ?? [];
  return {
    action: choice.action,
    ship: choice.ship?.id ?? null,
    port: choice.port ?? null,
    reason: reasonFor(view, choice, wanted),
  };
}
