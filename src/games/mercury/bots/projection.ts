import { at } from '../../../engine/lists.ts';
import { bookCertificates, CERTIFICATES_PER_COLOUR } from '../data/certificates.ts';
import { movesLeft } from '../rules/conditions/dispatcher.ts';
import type { Setup } from '../rules/setup.ts';
import { NOWHERE, type Ship, type Table } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { bestOption, bestShare } from './helm.ts';
import { type CargoCall, type KeptTour, type PlannedTour, plan } from './planning/plan.ts';
import { survey } from './planning/survey.ts';
import { sailingPace } from './prices.ts';
import { passageTo } from './steering.ts';

// The figures here were fitted to the expert's runs. Par does not depend on them.

/** What a whole colour pays and takes, and the share saved on part of one by picking its best cards. */
const COLOUR = { pay: 1_000_000, moves: 133, picking: 0.28 };
/** Any shortfall takes a further trip, unless it is so small that a fee avoided may make it up. */
const FURTHER_TRIP = { moves: 5, cash: 10_000 };
/** How much longer the rest takes with every card hidden: under others, or behind a fee that matters. */
const HIDDEN_SURCHARGE = { buried: 0.15, paid: 0.3 };
/** A projection's error as a share of the moves ahead, and what is added with every card hidden. */
const DOUBT = { seen: 0.04, hidden: 0.2 };
/** In moves, the most that the dice part two ships that are planned to finish together. */
const DRIFT = 3;
/** How thoroughly a first tour of one colour is mended, beside a captain's own search. */
const POLISH = 3;

export interface Projection {
  /** The moves so far, and those that the best plan for the rest should take. */
  readonly finish: number;
  /** How far off that may be, apart from the dice to come. */
  readonly doubt: number;
  readonly lost: number;
  readonly tour: KeptTour;
}

/** The certificates of a Record holder that can no longer count: late, sunk, or aboard past their term. */
export function certificatesLost({ setup, players, ships }: Table): number {
  if (setup.variant !== 'record') return 0;
  const { uncounted, sunk } = at(players, 0);
  const overdue = ships.flatMap((ship) => ship.holds).filter((cargo) => movesLeft(cargo) === 0);
  return uncounted + sunk + overdue.length;
}

/**
 * Each hidden card is taken to be one of the book's from that port that is nowhere in sight. Those that the
 * earlier tour has yet to load come first, so that a card once carried does not stand in again.
 */
function withStandIns(view: View, toLoad: ReadonlySet<number>): View {
  const cards = [...view.piles.flat(), ...view.ships.flatMap((ship) => ship.holds), ...view.reservations];
  const used = new Set(cards.map(({ certificate }) => certificate?.id));
  const book = view.setup.colours
    .flatMap(bookCertificates)
    .sort((first, second) => Number(toLoad.has(second.id)) - Number(toLoad.has(first.id)));
  const piles = view.piles.map((pile, port) =>
    pile.map((card) => {
      const standIn =
        !card.certificate &&
        book.find(
          ({ id, from, colour }) => from === port && colour === (card.colour ?? colour) && !used.has(id),
        );
      if (!standIn) return card;
      used.add(standIn.id);
      return { ...card, certificate: standIn, colour: standIn.colour };
    }),
  );
  return { ...view, piles };
}

function bestPlan(view: View, earlier: KeptTour): PlannedTour {
  const toLoad = new Set(earlier.flat().flatMap((stop) => (stop & 1 ? [] : [stop >> 1])));
  // Cargo just loaded is fitted in anew: its planned delivery may be far off, and would block a hold till then.
  const loaded = view.ships
    .flatMap((ship) => ship.holds.map((cargo) => cargo.certificate.id))
    .filter((id) => toLoad.has(id));
  const kept = earlier.map((stops) => stops.filter((stop) => !loaded.includes(stop >> 1)));
  const problem = survey(withStandIns(view, toLoad));
  const planned = plan(problem, kept);
  if (toLoad.size > 0 || !problem.whole) return planned;
  // A long tour is still rough after its first search, and the projection would sink as it was mended.
  const colours = problem.jobs.length / CERTIFICATES_PER_COLOUR;
  return plan(problem, planned.tour, POLISH * colours * colours);
}

function hiddenSurcharge(setup: Setup): number {
  const broker = setup.conditions.includes('broker');
  // A Record holder can afford every look, and a Businessman can pass over what turns out badly.
  if (setup.variant === 'record') return broker ? 0 : HIDDEN_SURCHARGE.buried;
  return broker ? HIDDEN_SURCHARGE.paid : 0;
}

/** By ship, how the best use of the dice on the table changes the moves to its first call. */
function throwEffects(view: View, { goals }: PlannedTour): number[] {
  const { setup, ships, turn } = view;
  const effect = (ship: Ship, die: number): number => {
    const open = at(goals, ship.id);
    if (!open[0]) return 0;
    const best = bestOption(setup, ship, die, open);
    return best.moves + best.after - at(passageTo(setup, open[0].port).moves, ship.at);
  };
  const dice = bestShare(view, effect);
  return ships.map((ship) => {
    const die = dice[turn.toMove.indexOf(ship.id)];
    return die ? effect(ship, die) : 0;
  });
}

/** A planned call: the moves until then, and the pay less the fees and losses of the way there. */
interface Arrival {
  readonly ship: number;
  readonly moves: number;
  readonly cash: number;
}

function arrivals(setup: Setup, ship: Ship, calls: readonly CargoCall[], throwEffect: number): Arrival[] {
  let moves = ship.missed + throwEffect;
  return calls.map(({ port, job, loads }, index) => {
    const from = calls[index - 1]?.port ?? (ship.at === NOWHERE ? port : ship.at);
    const passage = passageTo(setup, port);
    moves += at(passage.moves, from);
    return { ship: ship.id, moves, cash: at(passage.cash, from) + (loads ? 0 : job.pay) };
  });
}

/** The moves to earn what the plan leaves short, from cards still to be laid out (M12) or passed over. */
function movesToEarn({ colours }: Setup, cash: number): number {
  const sets = cash / (COLOUR.pay * colours.length);
  const part = sets % 1;
  const earning = COLOUR.moves * colours.length * (sets - COLOUR.picking * part * (1 - part * part));
  return earning + FURTHER_TRIP.moves * Math.min(1, cash / FURTHER_TRIP.cash);
}

/** M6: both ships' moves count until the later one is done. */
function fleetMoves([first = 0, second]: readonly number[]): number {
  if (second === undefined) return first;
  const gap = first - second;
  return first + second + Math.sqrt(gap * gap + Math.min(DRIFT * DRIFT, first + second));
}

/** A solo run's result if it is played as well as can be found from this view on, mending an earlier tour. */
export function project(view: View, earlier: KeptTour): Projection {
  const { setup, ships } = view;
  const player = at(view.players, 0);
  const planned = bestPlan(view, earlier);
  const effects = throwEffects(view, planned);
  const calls = ships
    .flatMap((ship) => arrivals(setup, ship, at(planned.calls, ship.id), at(effects, ship.id)))
    .sort((first, second) => first.moves - second.moves);
  const ends = ships.map(() => 0);
  let short = (setup.target ?? Number.POSITIVE_INFINITY) - player.cash;
  for (const { ship, moves, cash } of calls) {
    if (short <= 0) break;
    ends[ship] = moves;
    short -= cash;
  }
  const beyond = setup.target !== null && short > 0 ? movesToEarn(setup, short) : 0;
  const rest = (fleetMoves(ends) + beyond) * sailingPace(setup);
  const hidden = view.piles.flat().filter((card) => !card.certificate).length / Math.max(1, view.remaining);
  const surcharge = rest * hidden * hiddenSurcharge(setup);
  return {
    finish: player.moves + rest + surcharge,
    doubt: rest * (DOUBT.seen + hidden * DOUBT.hidden) + (beyond && FURTHER_TRIP.moves),
    lost: certificatesLost(view),
    tour: planned.tour,
  };
}
