import { type Condition, changeCash } from '../draft.ts';
import type { Cargo } from '../state.ts';

export const FINE = 1_000;

/** The moves in which the cargo can still arrive on time. At 0 it can no longer. */
export function movesLeft(cargo: Cargo): number {
  return Math.max(0, cargo.certificate.term - cargo.age);
}

function isLate(cargo: Cargo): boolean {
  return cargo.age > cargo.certificate.term;
}

/** M19. */
export const dispatcher: Condition = {
  onMove(draft, ship) {
    ship.holds = ship.holds.map(({ certificate, age }) => ({ certificate, age: age + 1 }));
    if (draft.state.setup.variant !== 'business') return;
    for (const cargo of ship.holds) {
      if (isLate(cargo)) changeCash(draft, ship.seat, -FINE, 'fine', cargo.certificate.to);
    }
  },
  counts: (setup, cargo) => setup.variant === 'business' || !isLate(cargo),
};
