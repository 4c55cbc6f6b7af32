import { at, sum } from '../../../engine/lists.ts';
import type { RouteProblem } from '../data/voyages.ts';
import type { View } from '../rules/view.ts';
import { exactSearch, portAt, type Search, stageOf, waitingAt } from './best-route.ts';
import type { ShipOrders } from './orders.ts';

/** A whole game asks about one deal, and the first answer has worked out all the others. */
let latest: { readonly jobs: RouteProblem['jobs']; readonly search: Search } | undefined;

/** Follows the shortest route from the last port entered. */
export function routeOrders({ ships, piles, calls, turn }: View, { jobs }: RouteProblem): ShipOrders {
  if (latest?.jobs !== jobs) latest = { jobs, search: exactSearch(jobs) };
  const ship = at(ships, 0);
  const bits = (has: (from: number) => boolean): number =>
    sum(jobs.map(([from], job) => (has(from) ? 1 << job : 0)));
  const waiting = bits((from) => at(piles, from).length > 0);
  const aboard = bits((from) => ship.holds.some(({ certificate }) => certificate.from === from));
  const stage = stageOf(at(calls, calls.length - 1), waiting, aboard);
  const next = latest.search.next(stage) ?? stage;
  const port = portAt(next);
  const certificate = waitingAt(next) === waiting ? null : at(piles, port)[0]?.certificate;
  return {
    ship: ship.id,
    goals: [{ port, after: 0 }],
    wanted: certificate ? [certificate] : [],
    loadsHere: port === ship.at && turn.toMove.length === 0,
  };
}
