import { at, sum } from '../../../../engine/lists.ts';
import { CARGO_PORTS, type Dot } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { BROKER_FEE } from '../../rules/conditions/broker.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { isSolo } from '../../rules/setup.ts';
import { activeShips, type Ship } from '../../rules/state.ts';
import type { SeenCard, View } from '../../rules/view.ts';
import { cashPerMove, fineCost, lateCost } from '../prices.ts';
import { costTo, hasClearRun, type LoadableCard, mayCarry, rivalry, waitingCargo } from '../waiting.ts';
import { costsBetween, leavingPort } from './costs.ts';
import { type Lookahead, NO_TERM, NONE, PLACES, type PlanJob, type Problem, SOMEWHERE } from './problem.ts';

// The figures here were tuned by play. Par depends on them: after a change, raise PAR_PLAYER.

/** To carry everything, to reach a sum alone, or to take more than the rivals do. */
type Aim = 'clear' | 'earn' | 'race';

const OUTLOOKS: Readonly<Record<Aim, Lookahead>> = {
  clear: { carriage: 0.6, horizon: 18, trust: 0.92 },
  earn: { carriage: 0.5, horizon: 10, trust: 1 },
  race: { carriage: 0.5, horizon: 8, trust: 1 },
};
/** What good play earns in a move, and the moves that it spends on a certificate. */
const EARNINGS = { alone: 10_000, racing: 8_000 };
const MOVES_PER_CERTIFICATE = 4.5;
const AVERAGE_PAY = 33_000;
/** In moves: the worth of any loading, of a pile's odd card, of each cargo bound there, and of a peek. */
const WORTH = { loading: 1.5, oddPile: 0.45, inbound: -0.4, peek: 1.1 };
/** The certificates that a rival ship takes in a move. */
const RIVAL_PACE = 0.25;
const LIKELY = 0.5;
/** So small a sum is within the horizon, where looking ahead is exact. */
const WITHIN_SIGHT = 120_000;

type Piles = readonly (readonly SeenCard[])[];

function payOf({ certificate }: { readonly certificate: Certificate | null }): number {
  return certificate?.pay ?? AVERAGE_PAY;
}

/**
 * Where everything must go, what matters is the work that a loading leaves. Tall piles are best not left
 * for last, and a port that cargo is bound for will be called at anyway.
 */
function worthOfCalling(piles: Piles): number[] {
  const cards = piles.flat();
  return piles.map(({ length }, port) => {
    const inbound = cards.filter((card) => card.certificate?.to === port).length;
    const tallness = length - cards.length / CARGO_PORTS.length;
    return WORTH.loading + tallness + WORTH.oddPile * (length % 2) + WORTH.inbound * inbound;
  });
}

function jobsOf(view: View, piles: Piles, worthOf: (job: PlanJob) => number): PlanJob[] {
  const ships = activeShips(view);
  const timed = view.setup.conditions.includes('dispatcher');
  const waiting = waitingCargo(view);
  const rivals = rivalry(view, waiting);

  function jobFor(certificate: Certificate | null, from: Dot): PlanJob {
    const job = {
      certificate,
      from,
      to: certificate?.to ?? SOMEWHERE,
      pay: payOf({ certificate }),
      carrier: NONE,
      suits: 0,
      term: timed && certificate ? certificate.term : NO_TERM,
      worth: 0,
      peek: at(piles, from).some((card) => !card.onTop && !card.certificate) ? WORTH.peek : 0,
      threat: 0,
      rivalMoves: 0,
    };
    return { ...job, worth: worthOf(job) };
  }

  const jobsAboard = (ship: Ship, carrier: number): PlanJob[] =>
    ship.holds.map((cargo) => ({
      ...jobFor(cargo.certificate, cargo.certificate.from),
      carrier,
      term: timed ? movesLeft(cargo) : NO_TERM,
    }));

  function jobInPort(cargo: LoadableCard): PlanJob {
    const job = jobFor(cargo.certificate, cargo.port);
    return {
      ...job,
      ...rivals(cargo),
      suits: sum(ships.map((ship, index) => (mayCarry(ship, cargo) ? 1 << index : 0))),
      worth: job.worth - (cargo.needsBroker ? BROKER_FEE / cashPerMove(view.setup) : 0),
    };
  }

  const inPort = waiting.map(jobInPort).filter((job) => job.suits !== 0);
  // A race that a rival is well ahead in is not worth entering, unless the broker can settle it.
  const winnable = inPort.filter(
    ({ from, threat, rivalMoves }) =>
      threat < LIKELY ||
      view.setup.conditions.includes('broker') ||
      ships.some((ship) => costTo(view, ship, from) < rivalMoves + 1),
  );
  return [...ships.flatMap(jobsAboard), ...(winnable.length > 0 ? winnable : inPort)];
}

/** What the player whose turn it is can see of the work ahead. */
export function survey(view: View): Problem {
  const { setup, turn } = view;
  const ships = activeShips(view);
  const costs = costsBetween(
    setup,
    ships.map((ship) => ship.at),
  );
  const piles = view.piles.map((pile) => pile.filter((card) => ships.some((ship) => mayCarry(ship, card))));
  const cards = piles.flat();

  const payInPlay = sum([...cards, ...view.reservations, ...ships.flatMap((ship) => ship.holds)].map(payOf));
  const short = (setup.target ?? Number.POSITIVE_INFINITY) - at(view.players, turn.seat).cash;
  const cashNeeded = short < payInPlay ? short : Number.POSITIVE_INFINITY;
  const aim = short < payInPlay ? 'earn' : hasClearRun(view) ? 'clear' : 'race';
  const earnings = isSolo(setup) ? EARNINGS.alone : EARNINGS.racing;
  const outlook = OUTLOOKS[aim];

  const calling = aim === 'clear' ? worthOfCalling(piles) : null;
  function worthOf({ from, to, pay }: PlanJob): number {
    // A long trip is then no worse than a short one, so its carriage is made good.
    if (calling) return at(calling, from) + outlook.carriage * at(costs, from * PLACES + to);
    return setup.variant === 'record' ? MOVES_PER_CERTIFICATE : pay / earnings;
  }

  const problem: Problem = {
    jobs: jobsOf(view, piles, worthOf),
    costs,
    waits: ships.map((ship) => ship.missed),
    whole: aim !== 'race' && cashNeeded > WITHIN_SIGHT && cards.every((card) => card.certificate),
    cashNeeded,
    worthNeeded: cashNeeded / earnings,
    lateCost: lateCost(setup),
    fineCost: fineCost(setup),
    erosion: (RIVAL_PACE * (view.ships.length - ships.length)) / (cards.length + 1),
    outlook,
    opening: null,
  };
  return ships.reduce(
    (result, ship, index) => (turn.toMove.includes(ship.id) ? leavingPort(result, index, ship.at) : result),
    problem,
  );
}
