import { shuffled, stream } from '../../../../engine/chance.ts';
import { at, range, sum } from '../../../../engine/lists.ts';
import { type LandingOption, options } from '../../bots/helm.ts';
import { type Passage, passageTo } from '../../bots/steering.ts';
import { DOT_COUNT, type Dot } from '../../data/board.ts';
import { NOWHERE } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { bestOf, routeLength } from '../../rules/voyage.ts';
import type { Tour, Visit } from './tour.ts';

/** What a player's plan comes to, with what has been played so far. */
export interface Total {
  /** In a route problem, the length of the route, whatever the dice have done. */
  readonly moves: number;
  readonly cash: number;
  /** Some cargo is still to be decided on, and is not counted. */
  readonly open: boolean;
  readonly deliveries: number;
  /** Under Dispatcher, how many of those are expected late. */
  readonly late: number;
}

/** Enough for the mean to be within about half a percent. */
const TRIALS = 120;

const bestLandings = new WeakMap<Passage, LandingOption[]>();
let throws: number[] | undefined;

/** One ship in one trial. */
interface Runner {
  readonly tour: Tour;
  /** Her best landing towards each call. */
  readonly landings: readonly ((dot: Dot, die: number) => LandingOption)[];
  next: number;
  dot: Dot;
  missed: number;
}

function landingsTo({ setup }: View, { ship }: Tour, port: Dot): Runner['landings'][number] {
  const passage = passageTo(setup, port);
  const known = bestLandings.get(passage) ?? new Array<LandingOption>(DOT_COUNT * 6);
  bestLandings.set(passage, known);
  return (dot, die) => {
    const key = dot * 6 + die - 1;
    known[key] ??= at(options(setup, { ...ship, at: dot, holds: [] }, die, port), 0);
    return known[key];
  };
}

/** Two ships share their dice and wait for each other, so their turns are found by trials on dice of our own. */
function trialsOfTwo(view: View, tours: readonly Tour[], needed: number): Pick<Total, 'moves' | 'cash'> {
  throws ??= shuffled(range(36 * 300), stream(0, 'trials'));
  const landings = tours.map((tour) => tour.visits.map(({ dot }) => landingsTo(view, tour, dot)));
  let [turns, earned] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    let cash = 0;
    const runners = tours.map((tour, index): Runner => {
      const dot = tour.start.dot === NOWHERE ? (tour.visits[0]?.dot ?? 0) : tour.start.dot;
      const behind = tour.visits[0]?.dot === tour.ship.at ? 1 : 0;
      return { tour, landings: at(landings, index), next: behind, dot, missed: tour.start.missed };
    });
    const [first, second] = [at(runners, 0), at(runners, 1)];
    const arrive = (runner: Runner): void => {
      while (runner.tour.visits[runner.next]?.dot === runner.dot)
        cash += at(runner.tour.visits, runner.next++).cash;
    };
    const landing = (runner: Runner, die: number): LandingOption | undefined =>
      runner.missed > 0 ? undefined : runner.landings[runner.next]?.(runner.dot, die);
    const move = (runner: Runner, option: LandingOption | undefined): void => {
      runner.missed = option ? option.effect.missed : Math.max(0, runner.missed - 1);
      runner.dot = option?.effect.ends ?? runner.dot;
      arrive(runner);
    };
    runners.forEach(arrive);
    while (cash < needed && (first.next < first.landings.length || second.next < second.landings.length)) {
      const pair = at(throws, turns++ % throws.length) % 36;
      const [one, other] = [(pair % 6) + 1, Math.floor(pair / 6) + 1];
      const [a, b, c, d] = [
        landing(first, one),
        landing(second, other),
        landing(first, other),
        landing(second, one),
      ];
      const swap = a && b && c && d && c.cost + d.cost < a.cost + b.cost;
      move(first, swap ? c : a);
      move(second, swap ? d : b);
    }
    earned += cash;
  }
  return { moves: (2 * turns) / TRIALS, cash: earned / TRIALS };
}

/** A money run ends with the call that reaches its target. */
function upToTarget(visits: readonly Visit[], needed: number): readonly Visit[] {
  let cash = 0;
  const last = visits.findIndex((one) => {
    cash += one.cash;
    return cash >= needed;
  });
  return last < 0 ? visits : visits.slice(0, last + 1);
}

export function totalOf(view: View, tours: readonly Tour[]): Total {
  const player = at(view.players, at(tours, 0).ship.seat);
  const needed = (view.setup.target ?? Number.POSITIVE_INFINITY) - player.cash;
  const all = tours.flatMap(({ visits }) => visits);
  const visits = tours.length > 1 ? all : upToTarget(all, needed);
  const delivered = visits.flatMap((one) => one.delivered);
  const ahead =
    tours.length > 1
      ? trialsOfTwo(view, tours, needed)
      : { moves: sum(visits.map(({ moves }) => moves)), cash: sum(visits.map(({ cash }) => cash)) };
  return {
    moves: bestOf(view.setup)
      ? routeLength([...view.calls, ...visits.map(({ dot }) => dot)])
      : player.moves + ahead.moves,
    cash: player.cash + ahead.cash,
    open: visits.some(({ asks }) => asks),
    deliveries: delivered.length,
    late: sum(delivered.map(({ onTime }) => 1 - onTime)),
  };
}
