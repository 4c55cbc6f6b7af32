import { at } from '../../../../engine/lists.ts';
import { compareScores } from '../../../../engine/rules.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, fails } from '../../bots/forecast.ts';
import {
  type Intent,
  type Manner,
  PATIENT,
  ROUND,
  SHELTER,
  shouldShelter,
  stay,
} from '../../bots/intents.ts';
import { POOP, STATIONS } from '../../data/liner.ts';
import { type Action, encode } from '../../rules/actions.ts';
import { isClass, isLeading, officerOf } from '../../rules/cards.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { orderedBy } from '../../rules/orders.ts';
import { sharesGoal } from '../../rules/progress.ts';
import { isPersons } from '../../rules/roles.ts';
import type { Card, Position } from '../../rules/state.ts';
import { dropped } from './neglect.ts';
import { goalsFor, going, leading } from './proposals.ts';
import { goalOf, type Help, isWaiting, type Option, type Proposal, type Situation, weigh } from './rows.ts';

/** How many blockers one cure may move. */
const MOST_STEPS = 3;

interface Step {
  readonly actions?: readonly Action[];
  readonly intents?: readonly Intent[];
  readonly help: Help;
}

export function isTroubled({ outcome }: Option): boolean {
  return outcome.lost.length + outcome.strayed.length > 0 || outcome.jam !== null;
}

function badness({ outcome, forecast, help = [] }: Option): number[] {
  const walkers = help.flatMap(({ type, cards }) =>
    type === 'clear' ? cards.map((id) => at(forecast.courses, id)) : [],
  );
  return [
    outcome.lost.length,
    walkers.filter(fails).length,
    outcome.strayed.length,
    outcome.missed.length,
    outcome.arrives ?? NEVER,
    walkers.filter(({ strays }) => strays).length,
  ];
}

function isBetter(option: Option, than: Option): boolean {
  return compareScores(badness(option), badness(than)) < 0;
}

function withStep(situation: Situation, option: Option, { actions = [], intents = [], help }: Step): Option {
  const { view } = situation;
  const diverted = actions.flatMap((action) =>
    orderedBy(view, action).flatMap((id) => dropped(view, at(view.cards, id), action) ?? []),
  );
  return weigh(situation, {
    ...option,
    neglect: option.neglect ?? diverted[0],
    actions: [...option.actions, ...actions],
    intents: [...(option.intents ?? []), ...intents],
    help: [...(option.help ?? []), help],
  });
}

function manner(type: Manner, cards: readonly number[]): Step[] {
  return cards.length > 0
    ? [{ intents: cards.map((card) => ({ card, does: type })), help: { type, cards } }]
    : [];
}

function steered(view: Position, ids: readonly number[]): Card[] {
  return ids
    .map((id) => at(view.cards, id))
    .filter((card) => card.status === 'free' && isPersons(view, card));
}

function lacking(option: Option, does: string, cards: readonly Card[]): number[] {
  return cards
    .map(({ id }) => id)
    .filter((id) => !option.orders.intents.some((one) => one.card === id && one.does === does));
}

function patience(view: Position, option: Option): Step[] {
  const strays = option.cards.some((id) => at(option.forecast.courses, id).strays);
  const officers = steered(view, option.cards).filter(({ kind }) => kind === 'officer');
  return strays ? manner(PATIENT, lacking(option, PATIENT, officers)) : [];
}

function sheltering(view: Position, option: Option): Step[] {
  const swept = option.outcome.lost.some((id) => at(option.forecast.courses, id).lost?.cause === 'wave');
  if (!swept) return [];
  // A wave takes one of a class, so to keep one back would only leave it another.
  const own = steered(view, option.cards);
  const sheltered = view.cards.filter(
    (card) => own.some((one) => one === card || sharesGoal(one, card)) && shouldShelter(view, card),
  );
  return manner(SHELTER, lacking(option, SHELTER, sheltered));
}

/** The same order made better by its own cards: by waiting for a clear way or the waves, or by going round. */
export function ownCures(situation: Situation, option: Option): Option[] {
  const { view } = situation;
  const hurries = option.order?.type === 'lead' && option.order.pace === 'hurry';
  if (!isTroubled(option) || hurries) return [];
  const halted = option.cards.some((id) =>
    at(option.forecast.courses, id).halts.some(({ behind }) => behind.length > 0),
  );
  const steps = [
    ...patience(view, option),
    ...sheltering(view, option),
    ...(halted ? manner(ROUND, lacking(option, ROUND, steered(view, option.cards))) : []),
  ];
  return steps.map((step) => withStep(situation, option, step)).filter((cured) => isBetter(cured, option));
}

/** Those who stand in the way of these cards, and those who stand in theirs. */
function blockersOf({ courses }: Forecast, cards: readonly number[]): number[] {
  const found = new Set(cards);
  for (const id of found) {
    const { halts, strays } = at(courses, id);
    for (const halt of [strays, halts[0], halts.at(-1)])
      for (const other of halt?.behind ?? []) found.add(other);
  }
  return [...found].slice(cards.length);
}

/** The actions and intents that take an officer to a group, by way of the captain's order if he has had none. */
export function sendingFor(view: Position, { kind, group }: Card): Omit<Step, 'help'> | null {
  if (!isClass(kind) || group === 'third-bow') return null;
  const officer = at(view.cards, officerOf(kind));
  const fetch: Action = { type: 'fetch', card: officer.id, group, pace: 'together' };
  const brief: Action = { type: 'brief', officer: officer.id };
  if (!isPersons(view, officer)) return null;
  if (officer.status !== 'waiting') return refusalOf(view, fetch) ? null : { actions: [fetch] };
  if (refusalOf(view, brief) || steered(view, orderedBy(view, brief)).length === 0) return null;
  return { actions: [brief], intents: [{ card: officer.id, does: encode(fetch) }] };
}

function movingAway(view: Position, ahead: Forecast, blocker: Card, fellows: readonly Card[]): Step[] {
  const help: Help = { type: 'clear', cards: fellows.map(({ id }) => id) };
  const leader =
    blocker.status !== 'free' && isClass(blocker.kind) ? at(view.cards, officerOf(blocker.kind)) : blocker;
  if (blocker.status === 'waiting') {
    const coming = at(ahead.courses, blocker.id).reached !== null;
    const sent: Omit<Step, 'help'> | null = coming ? {} : sendingFor(view, blocker);
    if (!sent || !isClass(blocker.kind) || !isPersons(view, leader)) return [];
    return goalsFor(view, [blocker])
      .slice(0, STATIONS.length)
      .map((goal) => {
        const does = encode({ type: 'lead', card: leader.id, goal, pace: 'together' });
        return { ...sent, intents: [...(sent.intents ?? []), { card: leader.id, does }], help };
      });
  }
  if (!['free', 'column'].includes(blocker.status) || !isPersons(view, leader)) return [];
  const { bound, halts } = at(ahead.courses, leader.id);
  const movers = leader === blocker ? fellows : [leader];
  const rounding = halts.length > 0 ? movers.map(({ id }) => ({ card: id, does: ROUND })) : [];
  const errands = isLeading(view, leader)
    ? leading(view, leader).filter(({ order }) => order?.type === 'lead' && order.pace === 'together')
    : goalsFor(view, movers).flatMap((goal) => going(view, movers, goal));
  return [
    ...(rounding.length > 0 ? [{ intents: rounding, help }] : []),
    ...(bound ? staying(view, movers) : []),
    // Nobody is taken off the duty, or away from the boats, to make room.
    ...errands.flatMap(({ order, actions }) =>
      leader.order?.type === 'duty' || (goalOf(view, order) === POOP && errands.length > 1)
        ? []
        : [{ actions, help }],
    ),
  ];
}

function staying(view: Position, cards: readonly Card[]): Step[] {
  const actions = cards.map(stay).filter((action) => !refusalOf(view, action));
  return actions.length > 0 ? [{ actions, help: { type: 'stay', cards: cards.map(({ id }) => id) } }] : [];
}

function clearingSteps(view: Position, option: Option): Step[] {
  const touched = [...option.cards, ...(option.help ?? []).flatMap(({ cards }) => cards)];
  const busy = option.actions.flatMap((action) => orderedBy(view, action));
  const groups = new Map<string, Card[]>();
  for (const id of blockersOf(option.forecast, option.cards)) {
    const card = at(view.cards, id);
    const key = `${card.kind === 'officer' ? id : card.group} ${card.status} ${card.order?.type === 'duty'}`;
    if (!touched.includes(id)) groups.set(key, [...(groups.get(key) ?? []), card]);
  }
  const taken = (action: Action): boolean =>
    orderedBy(view, action).some((id) => busy.includes(id) || touched.includes(id));
  return [...groups.values()]
    .flatMap((fellows) => movingAway(view, option.forecast, at(fellows, 0), fellows))
    .filter(({ actions = [] }) => !actions.some(taken));
}

/** The same order with a turn's wait, or with the way cleared for it by orders to others. */
export function widerCures(situation: Situation, option: Option): Option[] {
  const { view } = situation;
  const waited = staying(view, steered(view, option.cards)).map((step) => withStep(situation, option, step));
  // An officer who waits for the way to clear gives the others the time to clear it.
  const [patient] = patience(view, option);
  let best = patient ? withStep(situation, option, patient) : option;
  const start = best;
  for (let steps = 0; steps < MOST_STEPS && isTroubled(best); steps++) {
    const from = best;
    for (const step of clearingSteps(view, from)) {
      const tried = withStep(situation, from, step);
      if (isBetter(tried, best)) best = tried;
    }
    if (best === from) break;
  }
  return [...waited, ...(best === start ? [] : [best])].filter((cured) => isBetter(cured, option));
}

/** The rows for these orders, with cures for those in trouble. Others are moved only if no row is free of it. */
export function withCures(situation: Situation, plain: readonly Option[]): Option[] {
  const all = [...plain, ...plain.flatMap((option) => (isWalk(option) ? ownCures(situation, option) : []))];
  const dutiful = all.filter((option) => isWalk(option) && !option.neglect);
  const walks = dutiful.length > 0 ? dutiful : all.filter(isWalk);
  if (walks.length === 0 || !walks.every(isTroubled)) return all;
  const first = walks.find(({ order }) => order?.type !== 'lead' || order.pace !== 'hurry');
  return first ? [...all, ...widerCures(situation, first)] : all;
}

export function isWalk(proposal: Proposal): boolean {
  return proposal.order !== null && !isWaiting(proposal);
}
