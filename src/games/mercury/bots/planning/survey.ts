import { at, sum } from '../../../../engine/lists.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { BROKER_FEE } from '../../rules/conditions/broker.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import { activeShips, NOWHERE, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { cashPerMove, fineCost, lateCost } from '../prices.ts';
import { passageTo } from '../steering.ts';
import { mayCarry, rivalry, type Waiting, waitingCargo } from '../waiting.ts';
import { type Job, NO_TERM, NONE, PLACES, type Problem, SOMEWHERE, startOf } from './problem.ts';
import { T } from './tune.ts';

/** What a face-down card is taken to be: an average one. */
const AVERAGE = { pay: 33_000, moves: 4.6, movesOnward: 3.5 };
/** A ship that has to move cannot load before it has left its port and come back. */
const TURNING_ROUND = 2.5;

function costsBetween(setup: Setup): Float64Array {
  const costs = new Float64Array(PLACES * PLACES).fill(AVERAGE.movesOnward);
  for (const { dot: to } of PORTS) {
    const { cost } = passageTo(setup, to);
    for (let from = 0; from < SOMEWHERE; from++) costs[from * PLACES + to] = cost[from] ?? 0;
    costs[to * PLACES + SOMEWHERE] = AVERAGE.moves;
  }
  return costs;
}

function setStart(costs: Float64Array, setup: Setup, ship: number, dot: Dot): void {
  for (const { dot: to } of PORTS) {
    costs[startOf(ship) * PLACES + to] = dot === NOWHERE ? 0 : at(passageTo(setup, to).cost, dot);
  }
}

/** The same problem for a ship that first spends so many moves getting to a dot. */
export function startingFrom(problem: Problem, setup: Setup, ship: number, dot: Dot, moves: number): Problem {
  const costs = problem.costs.slice();
  setStart(costs, setup, ship, dot);
  return { ...problem, costs, waits: problem.waits.with(ship, at(problem.waits, ship) + moves) };
}

/** The same problem for a ship that loads nothing more in the port where it lies. */
export function castingOff(problem: Problem, ship: number, dot: Dot): Problem {
  if (dot === NOWHERE || dot >= SOMEWHERE) return problem;
  return { ...problem, costs: problem.costs.with(startOf(ship) * PLACES + dot, TURNING_ROUND) };
}

/** What the player whose turn it is can see of the work ahead. */
export function survey(view: View): Problem {
  const { setup } = view;
  const ships = activeShips(view);
  const solo = isSolo(setup);
  const timed = setup.conditions.includes('dispatcher');
  const costs = costsBetween(setup);
  for (const [index, ship] of ships.entries()) setStart(costs, setup, index, ship.at);

  const waiting = waitingCargo(view);
  const cards = view.piles.flat();
  const hidden = cards.filter((card) => !card.certificate).length;
  const payInPlay = sum(
    [...cards, ...view.reservations, ...ships.flatMap((ship) => ship.holds)].map(
      ({ certificate }) => certificate?.pay ?? AVERAGE.pay,
    ),
  );
  const cashNeeded = (setup.target ?? Number.POSITIVE_INFINITY) - at(view.players, view.turn.seat).cash;
  const clearing = solo && cashNeeded >= payInPlay;
  const earning = solo ? T.rate : T.rrate;

  function worthOf(certificate: Certificate | null, port: Dot): number {
    // Where all must go, a long trip is no worse than a short one, and tall piles are best not left for last.
    if (clearing) {
      const trip = at(costs, port * PLACES + (certificate?.to ?? SOMEWHERE));
      const height = at(view.piles, port).length;
      const inflow = cards.filter((card) => card.certificate?.to === port).length;
      return T.carry * trip + T.load - T.inflow*inflow + T.odd*(height&1) + T.rel*(height - cards.length/30);
    }
    return setup.variant === 'record' ? T.race : (certificate?.pay ?? AVERAGE.pay) / earning;
  }

  function jobFor(certificate: Certificate | null, from: Dot): Job {
    return {
      certificate,
      from,
      to: certificate?.to ?? SOMEWHERE,
      pay: certificate?.pay ?? AVERAGE.pay,
      carrier: NONE,
      suits: 0,
      term: timed && certificate ? certificate.term : NO_TERM,
      worth: worthOf(certificate, from),
      threat: 0,
      rivalMoves: 0,
    };
  }

  const jobsAboard = (ship: Ship, carrier: number): Job[] =>
    ship.holds.map((cargo) => ({
      ...jobFor(cargo.certificate, cargo.certificate.from),
      carrier,
      term: timed ? movesLeft(cargo) : NO_TERM,
    }));

  const rivals = rivalry(view, waiting);
  function jobInPort(cargo: Waiting): Job {
    const job = jobFor(cargo.certificate, cargo.port);
    return {
      ...job,
      ...rivals(cargo),
      suits: sum(ships.map((ship, index) => (mayCarry(ship, cargo) ? 1 << index : 0))),
      worth: job.worth - (cargo.needsBroker ? BROKER_FEE / cashPerMove(setup) : 0),
    };
  }

  const jobs = [...ships.flatMap(jobsAboard), ...waiting.map(jobInPort).filter((job) => job.suits !== 0)];
  const problem: Problem = {
    jobs,
    costs,
    waits: ships.map((ship) => ship.missed),
    whole: solo && hidden === 0 && (clearing || cashNeeded > T.near),
    cashNeeded: clearing ? Number.POSITIVE_INFINITY : cashNeeded,
    worthNeeded: clearing ? Number.POSITIVE_INFINITY : cashNeeded / earning,
    lateCost: lateCost(setup),
    fineCost: fineCost(setup),
    erosion: (T.decay * (view.ships.length - ships.length)) / (cards.length + 1),
    carriage: clearing ? T.carry : T.mcarry,
    horizon: solo ? T.depth : T.rdepth,
    opening: null,
  };
  return ships.reduce(
    (result, ship, index) =>
      view.turn.toMove.includes(ship.id) ? castingOff(result, index, ship.at) : result,
    problem,
  );
}
