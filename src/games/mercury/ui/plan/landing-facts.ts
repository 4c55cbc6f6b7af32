import { sum } from '../../../../engine/lists.ts';
import { PORTS } from '../../data/board.ts';
import { type Surprise, surpriseOn } from '../../data/surprises.ts';
import type { Landing } from '../../rules/landings.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Ship } from '../../rules/state.ts';
import { dueAt } from './port-facts.ts';

interface LandingFacts {
  readonly pay: number;
  readonly fees: number;
  /** `unpaid` is the reward met again too soon (M17). */
  readonly surprise: (Surprise & { readonly unpaid: boolean }) | null;
}

/** What a landing brings at once, a port that a surprise sends her to included. A choice of ports is priced later. */
export function landingFacts(setup: Setup, ship: Ship, landing: Landing): LandingFacts {
  const surprise = setup.conditions.includes('surprise') ? surpriseOn(landing.to) : null;
  const port =
    PORTS[surprise?.sentTo.length === 1 && !surprise.sinks ? (surprise.sentTo[0] ?? -1) : landing.to];
  return {
    pay: port ? sum(dueAt(ship, port.dot).map(({ pay }) => pay)) : 0,
    fees: setup.conditions.includes('fees') ? landing.canalFees + (port?.fee ?? 0) : 0,
    surprise: surprise && { ...surprise, unpaid: surprise.cash > 0 && ship.rewarded },
  };
}
