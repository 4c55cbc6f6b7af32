import { at, sum } from '../../../../engine/lists.ts';
import { replay } from '../../../../engine/match.ts';
import type { Report } from '../../../../engine/tasks.ts';
import { type Dot, isPort } from '../../data/board.ts';
import type { Action, ActionOf } from '../../rules/actions.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { landings } from '../../rules/landings.ts';
import { mercury } from '../../rules/mercury.ts';
import { shipToPlace } from '../../rules/placing.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import type { State } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { Judge, type Judgement } from './judge.ts';
import { afterThrow, bestByFace, luckOf, plus, type Valued, valueLanding } from './leg.ts';
import { sumUp, type Throw } from './summary.ts';
import type { Cost, ReviewInput, RunReview, Verdict } from './types.ts';
import { type Moment, type Voyage, verdictOn } from './voyage.ts';

type Aims = 'prospects' | 'taken';

interface Entry {
  readonly before: State;
  readonly action: Action;
  readonly after: State;
}

function entriesOf({ edition, setup, seed, actions }: ReviewInput): Entry[] {
  if (edition !== mercury.edition) throw new RangeError(`Mercury has no edition ${edition}`);
  if (!isSolo(setup)) throw new RangeError('Only a solo run can be reviewed');
  const entries: Entry[] = [];
  const replayed = replay(mercury, setup, seed, actions, ({ state }, action) => {
    entries.push({ before: entries.at(-1)?.after ?? mercury.start(setup, seed), action, after: state });
  });
  if (!replayed.ok)
    throw new RangeError(`Action ${replayed.index + 1} of the run is refused: ${replayed.reason}`);
  return entries;
}

/** The port that a ship went on to enter: the log's only word on where the player meant to go. */
function nextPort(entries: readonly Entry[], from: number, ship: number): Dot | null {
  for (const { before, action, after } of entries.slice(from)) {
    if (
      at(after.players, 0).sunk > at(before.players, 0).sunk &&
      action.type === 'move' &&
      action.ship === ship
    )
      break;
    const moved = action.type === 'move' ? action.ship === ship : before.turn.diversion?.ship === ship;
    const dot = at(after.ships, ship).at;
    if (moved && isPort(dot)) return dot;
  }
  return null;
}

/** Walks through a run, keeping the account of its luck and its decisions. */
class Reckoning {
  private readonly setup: Setup;
  private readonly entries: readonly Entry[];
  private readonly judge = new Judge();
  private readonly voyages = new Map<number, Voyage>();
  private readonly verdicts: Verdict[] = [];
  private readonly throws: Throw[] = [];

  constructor(setup: Setup, entries: readonly Entry[]) {
    this.setup = setup;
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
  private outlook({ turn, ships }: State | View, aims: Aims = 'prospects'): Valued[][] | null {
    const prospects = turn.toMove.map((ship) => this.voyages.get(ship)?.departure[aims] ?? []);
    if (prospects.length === 0 || prospects.some(({ length }) => length === 0)) return null;
    return turn.toMove.map((ship, index) => bestByFace(this.setup, at(ships, ship), at(prospects, index)));
  }

  private weighThrow(state: State): void {
    const { dice } = state.turn;
    const outlook = this.outlook(state);
    const luck = outlook ? luckOf(outlook, dice) : { luck: 0, variance: 0 };
    this.throws.push({ move: at(state.players, 0).moves, dice, ...luck });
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

  summary(moves: number): RunReview {
    return sumUp(this.setup, moves, this.verdicts, this.throws);
  }
}

/** Splits a solo run into luck and decisions. Each report is the review of the run so far. */
export function review(input: ReviewInput, report: Report<RunReview>): RunReview {
  const entries = entriesOf(input);
  const reckoning = new Reckoning(input.setup, entries);
  let moves = 0;
  for (const [index, { after }] of entries.entries()) {
    moves = at(after.players, 0).moves;
    if (reckoning.enter(index)) report((index + 1) / entries.length, reckoning.summary(moves));
  }
  return reckoning.summary(moves);
}
