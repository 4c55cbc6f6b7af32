import { seedFromText } from '../../../engine/chance.ts';
import { at, lowest, range, sum } from '../../../engine/lists.ts';
import { replay } from '../../../engine/match.ts';
import type { Report } from '../../../engine/tasks.ts';
import { SQUARES } from '../data/night.ts';
import { type Action, encode } from '../rules/actions.ts';
import { classOfOfficer } from '../rules/cards.ts';
import { startDraft } from '../rules/draft.ts';
import type { GameEvent } from '../rules/events.ts';
import { perform, refusalOf } from '../rules/handlers.ts';
import { orderedBy } from '../rules/orders.ts';
import { savedCount } from '../rules/outcome.ts';
import { isIdle } from '../rules/progress.ts';
import { actorOf, isPersons } from '../rules/roles.ts';
import { COMPUTER_SEAT, type Setup } from '../rules/setup.ts';
import type { Position } from '../rules/state.ts';
import { titanic } from '../rules/titanic.ts';
import type { Advice, Policy } from './advice.ts';
import { expectedSaved } from './expectation.ts';
import { goodPolicy } from './good.ts';
import { planFor } from './plan.ts';
import { playOn } from './playout.ts';

/** Every decision is tried on a few imagined nights, and the worst few again on many others. */
const FIRST_NIGHTS = 6;
const SHORTLIST = 5;
const NIGHTS = 48;
const MOST_FINDINGS = 2;
/** In cards saved. Anything less is within the noise. */
const LEAST_COST = 0.5;

/** One action of the log, and the table that it was played on. */
interface Played {
  readonly action: Action;
  readonly before: Position;
  readonly events: readonly GameEvent[];
}

interface Decision {
  /** Where it begins in the log. */
  readonly index: number;
  readonly actions: Action[];
  readonly cards: number[];
}

/** What came of a decision on the real night, before its cards had another order. */
export interface Sequel {
  readonly blocked: { readonly card: number; readonly from: number; readonly to: number } | null;
  readonly strayed: number;
  readonly lost: readonly number[];
  readonly closed: number;
  readonly dark: boolean;
}

export interface Finding extends Decision {
  readonly before: Position;
  readonly sequel: Sequel;
  /** How many cards fewer it saves on average than the good player's choice. */
  readonly cost: number;
  readonly better: readonly Advice[];
}

export interface NightLesson {
  readonly findings: readonly Finding[];
  /** How many more cards the good player saves on this night's dice than on average. */
  readonly luck: number;
}

function stepsOf(setup: Setup, seed: number, tokens: readonly string[]): Played[] {
  const steps: Played[] = [];
  let before = titanic.start(setup, seed).position;
  replay(titanic, setup, seed, tokens, ({ state, events }, action) => {
    steps.push({ action, before, events });
    before = state.position;
  });
  return steps;
}

/** Standing for a turn and going round belong to the order that they serve. */
function isManner({ action, before }: Played): boolean {
  return (
    action.type === 'round' || (action.type === 'move' && action.to === at(before.cards, action.card).place)
  );
}

/** The people's decisions. Orders to go and to wait that follow each other for one party are one. */
function decisionsOf(steps: readonly Played[]): Decision[] {
  const decisions: Decision[] = [];
  for (const [index, step] of steps.entries()) {
    const { action, before } = step;
    const cards = orderedBy(before, action);
    const ours =
      cards.length > 0
        ? isPersons(before, at(before.cards, at(cards, 0)))
        : actorOf(before) !== COMPUTER_SEAT;
    if (action.type === 'play' || isManner(step) || !ours) continue;
    const last = decisions.at(-1);
    const [first] = last?.actions ?? [];
    const alike =
      first?.type === 'go' && action.type === 'go'
        ? first.goal === action.goal
        : first?.type === 'wait' && action.type === 'wait';
    if (last && alike && last.index + last.actions.length === index) {
      last.actions.push(action);
      last.cards.push(...cards);
    } else decisions.push({ index, actions: [action], cards });
  }
  return decisions;
}

function imagined(
  from: Position,
  policy: Policy,
  nights: readonly number[],
  first: readonly Action[] = [],
): number {
  const scores = nights.map((night) => {
    const draft = startDraft(from, seedFromText(`night ${night}`));
    for (const action of first) perform(draft, action);
    return expectedSaved(playOn(draft, policy, SQUARES.sinking).position);
  });
  return sum(scores) / nights.length;
}

function sequelOf(steps: readonly Played[], cards: readonly number[]): Sequel {
  const { before } = at(steps, 0);
  const events = steps.flatMap((step) => step.events);
  const kinds = cards.filter((id) => at(before.cards, id).kind === 'officer').map(classOfOfficer);
  const theirs = (id: number): boolean =>
    cards.includes(id) || kinds.some((kind) => kind === at(before.cards, id).kind);
  const stood = steps.flatMap(({ before: { cards: all, turn } }) =>
    cards.map((card) => ({ card, to: turn - 1, turns: at(all, card).blocked })),
  );
  const longest = lowest(stood, ({ turns }) => -turns);
  const commands = cards.length === 0 || cards.some((id) => id === before.commander);
  return {
    blocked:
      longest && longest.turns > 1
        ? { card: longest.card, from: longest.to - longest.turns + 1, to: longest.to }
        : null,
    strayed: events.flatMap((event) => (event.type === 'strayed' ? event.cards.filter(theirs) : [])).length,
    lost: events.flatMap((event) =>
      event.type === 'gone' && ['flood', 'wave', 'trapped'].includes(event.cause)
        ? event.cards.filter(theirs)
        : [],
    ),
    closed: commands ? events.filter(({ type }) => type === 'closed').length : 0,
    dark:
      cards.some((id) => at(before.cards, id).kind === 'sailor') &&
      events.some((event) => event.type === 'duty' && event.duty !== 'met'),
  };
}

/** The good player has the rest of the night, but leaves the decision's cards as they were really left. */
function judge(
  steps: readonly Played[],
  decision: Decision,
  good: Policy,
  nights: readonly number[],
): Finding {
  const { index, actions, cards } = decision;
  const { before, action: main } = at(steps, index);
  const next = steps.findIndex(
    (step, later) =>
      later >= index + actions.length && orderedBy(step.before, step.action).some((id) => cards.includes(id)),
  );
  const until = next < 0 ? steps.length - 1 : next;
  const manners = steps
    .slice(index, until)
    .filter((step) => isManner(step) && 'card' in step.action && cards.includes(step.action.card));
  const concerns = (advice: Advice): boolean =>
    cards.length === 0 ? advice.cards.length === 0 : advice.cards.some((id) => cards.includes(id));
  const better = good(before).filter((advice) => concerns(advice) && !refusalOf(before, advice.action));
  const kept: Policy = (position) => {
    const advice = good(position);
    if (position.choice) return advice;
    const held = (id: number): boolean =>
      cards.includes(id) &&
      position.turn < at(steps, until).before.turn + Number(next < 0) &&
      !isIdle(position, at(position.cards, id));
    const due = manners.filter((step) => step.before.turn === position.turn);
    return [
      ...advice.filter(
        (one) =>
          !one.cards.some(held) &&
          !(main.type === 'hold' && one.action.type === 'launch' && one.action.boat === main.boat),
      ),
      ...due.map(({ action }): Advice => ({ action, why: 'stay', cards })),
    ];
  };
  const same =
    better.length > 0 && better.map(({ action }) => encode(action)).join() === actions.map(encode).join();
  const cost = same ? 0 : imagined(before, good, nights) - imagined(before, kept, nights, actions);
  return { ...decision, before, cost, better, sequel: sequelOf(steps.slice(index, until + 1), cards) };
}

/** The decisions that cost most. They are judged on imagined dice, so the night's own luck is no part of it. */
export function lesson(
  { setup, seed, actions }: { setup: Setup; seed: number; actions: readonly string[] },
  report: Report = () => {},
): NightLesson {
  const steps = stepsOf(setup, seed, actions);
  const { position: start } = titanic.start(setup, seed);
  const good = goodPolicy(planFor(start));
  const decisions = decisionsOf(steps);
  const nights = range(FIRST_NIGHTS + NIGHTS);
  const judgeAll = (some: readonly Decision[], on: readonly number[], from: number): Finding[] =>
    some
      .map((decision, index) => {
        report(from + index / some.length / 2);
        return judge(steps, decision, good, on);
      })
      .sort((first, second) => second.cost - first.cost);
  const shortlist = judgeAll(decisions, nights.slice(0, FIRST_NIGHTS), 0).slice(0, SHORTLIST);
  const findings = judgeAll(shortlist, nights.slice(FIRST_NIGHTS), 0.5).filter(
    ({ cost }) => cost >= LEAST_COST,
  );
  const par = savedCount(playOn(startDraft(start, seed), good, Number.POSITIVE_INFINITY).position);
  return { findings: findings.slice(0, MOST_FINDINGS), luck: par - imagined(start, good, nights) };
}
