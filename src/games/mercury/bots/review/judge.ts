import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import type { ActionOf } from '../../rules/actions.ts';
import type { Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { leavingPort, startingFrom } from '../planning/costs.ts';
import { type CargoCall, type KeptTour, type PlannedTour, plan } from '../planning/plan.ts';
import { isTimed, NONE, type Problem, SOMEWHERE } from '../planning/problem.ts';
import { survey } from '../planning/survey.ts';
import { passageTo } from '../steering.ts';
import { NO_COST, type Prospect, plus, total, wayCost } from './leg.ts';
import type { Cost, Verdict } from './types.ts';

/** In moves. One ship's whole tour is judged most surely; hidden cards, terms or a second ship blur it. */
const NOISE = { least: 1, most: 2 };

/** Beside a captain's own search. */
const THOROUGHNESS = { first: 3, second: 8 };

/** A verdict, but for its place in the log. */
export type Judgement = Omit<Verdict, 'index' | 'move' | 'ship'>;

/** What was open to a ship as it left port. */
export interface Departure {
  readonly prospects: readonly Prospect[];
  /** Only the port that it went to, where that is known. */
  readonly taken: readonly Prospect[];
  /** On the port chosen, and on any cargo left behind. Its cost is only what leaving that cargo lost. */
  readonly judgement: Judgement | null;
  /** What the port chosen should cost beside the best, before any die was thrown. */
  readonly detour: Cost;
  readonly noise: number;
}

function costOf({ cost, risk }: PlannedTour): Cost {
  return { moves: cost - risk, risk };
}

function noiseOf(problem: Problem): number {
  return problem.whole && !isTimed(problem) && problem.waits.length === 1 ? NOISE.least : NOISE.most;
}

/** The way through the first ports that a plan sails to. */
function wayThrough({ setup }: View, from: Dot, calls: readonly CargoCall[], count: number): Dot[] {
  const ports = calls.map(({ port }) => port).filter((port, index, all) => port !== (all[index - 1] ?? from));
  const way = [from];
  for (const port of ports.slice(0, count)) {
    if (port === SOMEWHERE) break;
    way.push(
      ...passageTo(setup, port)
        .route(way.at(-1) ?? from)
        .slice(1),
    );
  }
  return way;
}

/** Compares each choice with the best plan for the same view, carrying its tour from one to the next. */
export class Judge {
  private tour: KeptTour = [];

  private readonly bound = new Map<number, Dot>();

  /** A sister ship keeps to the port that the player is taking her to, or one mistake would be blamed twice. */
  private survey(view: View, ship: Ship): Problem {
    const problem = survey(view);
    const sister = view.ships[1 - ship.id];
    const port = sister && this.bound.get(sister.id);
    if (!sister || port === undefined) return problem;
    return startingFrom(
      problem,
      view.setup,
      sister.id,
      port,
      wayCost(view.setup, sister, sister.at, port, 0).moves,
    );
  }

  arrival(ship: number): void {
    this.bound.delete(ship);
  }

  private best(problem: Problem): PlannedTour {
    const best = plan(problem, this.tour, THOROUGHNESS.first);
    this.tour = best.tour;
    return best;
  }

  /** The best plan left after a choice. One that looks costly is searched harder before it is blamed. */
  private after(chosen: Problem, best: PlannedTour): PlannedTour {
    const first = this.best(chosen);
    if (!chosen.whole || first.cost - best.cost < NOISE.least / 2) return first;
    const second = plan(chosen, first.tour, THOROUGHNESS.second);
    this.tour = second.tour;
    return second;
  }

  private regret(chosen: PlannedTour, best: PlannedTour): Cost {
    return chosen.cost > best.cost ? plus(costOf(chosen), costOf(best), -1) : NO_COST;
  }

  start(view: View, ship: Ship, port: Dot): Judgement | null {
    const problem = this.survey(view, ship);
    if (!problem.jobs.some((job) => job.certificate)) return null;
    const best = this.best(problem);
    const better = at(best.calls, ship.id)[0]?.port;
    if (better === undefined || better === port) return null;
    const chosen = this.after(startingFrom(problem, view.setup, ship.id, port, 0), best);
    return {
      ...this.regret(chosen, best),
      mistake: { type: 'start', port, better },
      better: wayThrough(view, better, at(best.calls, ship.id), 1),
      noise: noiseOf(problem),
    };
  }

  load(view: View, action: ActionOf<'load'>): Judgement | null {
    const ship = at(view.ships, action.ship);
    const problem = this.survey(view, ship);
    const job = problem.jobs.findIndex(({ certificate }) => certificate?.id === action.certificate);
    const certificate = problem.jobs[job]?.certificate;
    const best = this.best(problem);
    const calls = at(best.calls, ship.id);
    const leaving = calls.findIndex(({ port }) => port !== ship.at);
    const here = calls.slice(0, leaving === NONE ? undefined : leaving).map((call) => call.job.certificate);
    if (!certificate || here.includes(certificate)) return null;
    const chosen = this.after({ ...problem, opening: { ship: ship.id, job } }, best);
    return {
      ...this.regret(chosen, best),
      mistake: {
        type: 'load',
        certificate,
        better: calls[leaving]?.port ?? ship.at,
        instead: here[0] ?? null,
      },
      better: wayThrough(view, ship.at, calls, 2),
      noise: noiseOf(problem),
    };
  }

  stay(view: View, ship: Ship): Judgement | null {
    const problem = leavingPort(this.survey(view, ship), ship.id, ship.at);
    const best = this.best(problem);
    const calls = at(best.calls, ship.id);
    if (!calls[0]) return null;
    const chosen = this.after({ ...problem, waits: problem.waits.with(ship.id, 1) }, best);
    return {
      ...this.regret(chosen, best),
      mistake: { type: 'stay', better: calls[0].port },
      better: wayThrough(view, ship.at, calls, 1),
      noise: NOISE.least,
    };
  }

  /** `port` is the next that the ship reached, if it did. */
  departure(view: View, ship: Ship, port: Dot | null): Departure {
    const { setup } = view;
    const open = this.survey(view, ship);
    const noise = noiseOf(open);
    if (port !== null) this.bound.set(ship.id, port);
    const ideal = this.best(open);
    const idealCalls = at(ideal.calls, ship.id);
    const left = idealCalls[0]?.port === ship.at ? idealCalls[0].job.certificate : null;
    const problem = leavingPort(open, ship.id, ship.at);
    const best = left ? this.after(problem, ideal) : ideal;

    const way = (to: Dot): Cost => wayCost(setup, ship, ship.at, to, 0);
    const prospect = (to: Dot, planned: PlannedTour): Prospect => ({
      ...plus(costOf(planned), way(to), -1),
      port: to,
    });
    const [first, ...others] = at(best.goals, ship.id);
    const planned = first && prospect(first.port, best);
    const prospects = planned ? [planned] : [];
    if (planned) {
      prospects.push(
        ...others.map((goal) => ({ ...planned, port: goal.port, moves: planned.moves + goal.after })),
      );
    }
    let chosen = best;
    if (port !== null && port !== first?.port) {
      chosen = this.after(startingFrom(problem, setup, ship.id, port, way(port).moves), best);
      prospects.push(prospect(port, chosen));
    }

    const taken = prospects.filter((other) => other.port === port).slice(-1);
    const detour = this.regret(chosen, best);
    const astray = port !== null &&
      first &&
      total(detour) > 0 && { type: 'course' as const, port, better: first.port };
    const mistake = left ? { type: 'leave' as const, certificate: left } : astray;
    const lost = this.regret(chosen.cost < best.cost ? chosen : best, ideal);
    const better = wayThrough(view, ship.at, idealCalls, 1);
    return {
      prospects,
      taken: taken.length > 0 ? taken : prospects,
      judgement: mistake ? { ...lost, mistake, better, noise } : null,
      detour,
      noise,
    };
  }
}
