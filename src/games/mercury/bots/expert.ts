import { at } from '../../../engine/lists.ts';
import { isPort } from '../data/board.ts';
import { isSolo } from '../rules/setup.ts';
import { activeShips } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { Memory, ShipOrders } from './orders.ts';
import { plan } from './planning/plan.ts';
import { survey } from './planning/survey.ts';
import { sensible } from './simple-captains.ts';

/** Changes whenever a plan is worth making again. Rivals and terms move on every round. */
function situationOf(view: View): string {
  const { setup, turn } = view;
  const restless = !isSolo(setup) || setup.conditions.includes('dispatcher');
  const piles = view.piles.map((pile) => pile.map((card) => card.certificate?.id).join('.'));
  const holds = activeShips(view).map((ship) => ship.holds.map((cargo) => cargo.certificate.id).join('.'));
  return [turn.seat, view.placing, restless && view.round, view.reservations.length, holds, piles].join('/');
}

function stillHolds(view: View, situation: string, memory: Memory): boolean {
  return (
    memory.situation === situation &&
    activeShips(view).every((ship, index) => {
      const { loadsHere } = at(memory.orders, index);
      if (ship.at !== memory.dots[index]) return !isPort(ship.at) && !loadsHere;
      return !(loadsHere && view.turn.toMove.includes(ship.id));
    })
  );
}

/** Follows its last plan until something happens, then plans again from it. */
export function expertOrders(view: View, memory: Memory | null): Memory {
  const situation = situationOf(view);
  if (memory && stillHolds(view, situation, memory)) return memory;
  const problem = survey(view);
  const { calls, goals, tour } = plan(problem, memory?.tour ?? []);
  const ships = activeShips(view);
  const orders = ships.map((ship, index): ShipOrders => {
    const route = at(calls, index);
    const [first] = route;
    // A plan that looks only so far ahead may have found no work for a distant ship.
    if (!first && !problem.whole) return sensible(view, ship, []);
    return {
      ship: ship.id,
      goals: at(goals, index),
      wanted: route
        .flatMap(({ job, loads }) => (loads && job.certificate ? [job.certificate] : []))
        .slice(0, 2),
      loadsHere: first?.port === ship.at && first.loads && !view.turn.toMove.includes(ship.id),
    };
  });
  return { situation, dots: ships.map((ship) => ship.at), orders, tour };
}
