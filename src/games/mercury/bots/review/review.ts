import { at, sum } from '../../../../engine/lists.ts';
import type { Report } from '../../../../engine/tasks.ts';
import { isPort } from '../../data/board.ts';
import type { ActionOf } from '../../rules/actions.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { landings } from '../../rules/landings.ts';
import { mercury } from '../../rules/mercury.ts';
import { shipToPlace } from '../../rules/placing.ts';
import type { Setup } from '../../rules/setup.ts';
import type { State } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { KeptTour } from '../planning/plan.ts';
import { certificatesLost, project } from '../projection.ts';
import { bestPlay } from './best-play.ts';
import { findingsAmong } from './findings.ts';
import { Judge, type Judgement } from './judge.ts';
import { afterThrow, bestByFace, luckOf, plus, type Valued, valueLanding } from './leg.ts';
import { type Entry, entriesOf, nextPort } from './log.ts';
import { type Account, sumUp, type Throw, timelineOf } from './summary.ts';
import type { Cost, ReviewInput, ReviewSoFar, RunReview, Verdict } from './types.ts';
import { type Crossing, type Moment, verdictOn } from './voyage.ts';

type Aims = 'prospects' | 'taken';

/** The share of the work that judging the run takes, beside working out best play. */
const JUDGING = 0.5;

/** Walks through a run, keeping the account of its luck and its decisions. */
class Reckoning {
  readonly entries: readonly Entry[];
  readonly verdicts: Verdict[] = [];
  readonly throws: Throw[] = [];
  private readonly start: State;
  private readonly setup: Setup;
  private readonly judge = new Judge();
  private readonly voyages = new Map<number, Crossing>();
  /** The projection's own, so that the timeline is the pace that was shown in play. */
  private tour: KeptTour = [];

  constructor(start: State, entries: readonly Entry[]) {
    this.start = start;
    this.setup = start.setup;
    this.entries = entries;
  }

  /** Whether the entry closed a decision. */
  enter(index: number): boolean {
    const { before, action, after } = at(this.entries, index);
    const view = mercury.view(before);
    const count = this.verdicts.length;
    const moment = (ship: number): Moment => ({ index, move: at(before.players, 0).moves, ship });
    if (action.type === 'place') {
      const ship = at(view.ships, shipToPlace(view)?.id ?? 0);
      this.note(moment(ship.id), this.judge.start(view, ship, action.port));
    } else if (action.type === 'load') {
      this.note(moment(action.ship), this.judge.load(view, action));
    } else if (action.type === 'stay') {
      this.note(moment(action.ship), this.judge.stay(view, at(view.ships, action.ship)));
    } else if (action.type === 'throw') {
      for (const ship of after.turn.toMove) {
        // A term running out is good reason to think again, so it starts a new voyage.
        const overdue = at(view.ships, ship).holds.filter((cargo) => movesLeft(cargo) === 0).length;
        if (this.voyages.get(ship)?.overdue === overdue) continue;
        this.close(ship);
        const departure = this.judge.departure(
          view,
          at(view.ships, ship),
          nextPort(this.entries, index, ship),
        );
        this.voyages.set(ship, { moment: moment(ship), departure, overdue, slips: [] });
      }
      this.weighThrow(after);
    } else if (action.type === 'move') {
      this.weighLanding(view, action, moment(action.ship));
    }
    for (const [ship, voyage] of this.voyages) {
      if (voyage.slips.length > 0 && isPort(at(after.ships, ship).at)) this.close(ship);
    }
    return this.verdicts.length > count;
  }

  private close(ship: number): void {
    const voyage = this.voyages.get(ship);
    const verdict = voyage && verdictOn(this.setup, voyage);
    if (verdict) this.verdicts.push(verdict);
    this.voyages.delete(ship);
    this.judge.arrival(ship);
  }

  /** Turn after turn in one port is a single decision. */
  private note(moment: Moment, judgement: Judgement | null): void {
    if (!judgement) return;
    const last = this.verdicts.at(-1);
    const same =
      last?.mistake.type === 'stay' && judgement.mistake.type === 'stay' && last.ship === moment.ship;
    if (same) this.verdicts[this.verdicts.length - 1] = { ...last, ...plus(last, judgement) };
    else this.verdicts.push({ ...judgement, ...moment });
  }

  /** For each ship that has still to move, its best landing with each face. Null if one has no aim at all. */
  private outlook({ turn, ships }: View, aims: Aims): Valued[][] | null {
    const prospects = turn.toMove.map((ship) => this.voyages.get(ship)?.departure[aims] ?? []);
    if (prospects.length === 0 || prospects.some(({ length }) => length === 0)) return null;
    return turn.toMove.map((ship, index) => bestByFace(this.setup, at(ships, ship), at(prospects, index)));
  }

  private weighThrow(state: State): void {
    const { dice } = state.turn;
    if (dice.length === 0) return;
    const luck = luckOf(state, (ship) => this.voyages.get(ship)?.departure.prospects ?? []);
    const { finish, tour } = project(mercury.view(state), this.tour);
    this.tour = tour;
    this.throws.push({ move: at(state.players, 0).moves, dice, finish, ...luck });
  }

  private weighLanding(view: View, { ship: id, die, to }: ActionOf<'move'>, moment: Moment): void {
    const voyage = this.voyages.get(id);
    const ship = at(view.ships, id);
    const landing = landings(ship.at, die).find((other) => other.to === to);
    if (!voyage || !landing || voyage.departure.prospects.length === 0) {
      this.voyages.delete(id);
      return;
    }
    const { dice, toMove } = view.turn;
    const weigh = (aims: Aims): { played: Valued; best: Valued; cost: Cost } => {
      const played = valueLanding(this.setup, ship, landing, voyage.departure[aims]);
      const best = at(bestByFace(this.setup, ship, voyage.departure[aims]), die - 1);
      // The first of two ships to move also settles how the dice are shared.
      const outlook = dice.length === 2 ? this.outlook(view, aims) : null;
      if (!outlook) return { played, best, cost: plus(played, best, -1) };
      const sister = at(at(outlook, 1 - toMove.indexOf(id)), sum(dice) - die - 1);
      return { played, best, cost: plus(plus(played, sister), afterThrow(outlook, dice), -1) };
    };
    const { played, best, cost } = weigh('prospects');
    voyage.slips.push({ ...cost, moment, die, played, best, steering: weigh('taken').cost });
  }

  /** A run that was cut short is taken to its projected finish. */
  result(): Pick<Account, 'moves' | 'doubt' | 'lost' | 'cutShort'> {
    const state = this.entries.at(-1)?.after ?? this.start;
    const cutShort = mercury.summary(state).score === null;
    const { finish, doubt, lost } = cutShort
      ? project(mercury.view(state), this.tour)
      : { finish: at(state.players, 0).moves, doubt: 0, lost: certificatesLost(state) };
    return { moves: finish, doubt, lost, cutShort };
  }
}

function soFar(
  setup: Setup,
  { entries, verdicts, throws }: Pick<Account, 'entries' | 'verdicts' | 'throws'>,
): ReviewSoFar {
  return { findings: findingsAmong(setup, entries, verdicts), timeline: timelineOf(throws) };
}

/** Judges every decision and weighs every throw. Each report holds what has been found so far. */
export function reckon(input: ReviewInput, report: Report<ReviewSoFar>): Account {
  const entries = entriesOf(input);
  const reckoning = new Reckoning(mercury.start(input.setup, input.seed), entries);
  for (const index of entries.keys()) {
    if (reckoning.enter(index)) report((index + 1) / entries.length, soFar(input.setup, reckoning));
  }
  return { ...reckoning.result(), entries, verdicts: reckoning.verdicts, throws: reckoning.throws };
}

/** Splits a solo run into best play, luck and decisions. */
export function review(input: ReviewInput, report: Report<ReviewSoFar>): RunReview {
  const { setup, seed } = input;
  const account = reckon(input, (done, found) => report(JUDGING * done, found));
  const found = soFar(setup, account);
  const expected = account.throws[0]?.finish ?? account.moves;
  const best = bestPlay(setup, seed, expected, (done) => report(JUDGING + (1 - JUDGING) * done, found));
  return sumUp(setup, account, best);
}
