import { at } from '../../../../engine/lists.ts';
import type { Question } from '../../../../ui/loop/driver.ts';
import { NEVER } from '../../bots/doubt.ts';
import { waterOdds } from '../../bots/odds.ts';
import { arrival, canFetch } from '../../bots/prospects.ts';
import { GROUPS_TO_FETCH, OFFICERS } from '../../data/cards.ts';
import { GOALS, POOP } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import { stationOf } from '../../rules/boats.ts';
import { hasServed } from '../../rules/bystanders.ts';
import { classOfOfficer, isAboard, isLeading, waitingIn } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { legalActions, refusalOf } from '../../rules/handlers.ts';
import { hasPassengersToServe, isIdle } from '../../rules/progress.ts';
import { actorOf, isPersons, seatOf, sharedSeat } from '../../rules/roles.ts';
import { peopleOf } from '../../rules/setup.ts';
import { hasFreeSeat } from '../../rules/sinking.ts';
import type { Boat, Card, Position } from '../../rules/state.ts';
import { withCures } from './cures.ts';
import { isDue, rowsFor } from './last-chance.ts';
import { type Neglect, spareThrows } from './neglect.ts';
import { jamOf } from './outcome.ts';
import { byHand, proposalsFor, takingDuty } from './proposals.ts';
import { arrange, type Option, type Proposal, presentForecast, type Situation, weigh } from './rows.ts';
import { type Warning, warningsOf } from './warnings.ts';

/** What the player can turn to, in place of what the dock would ask. */
export type Opened =
  | { readonly type: 'orders' | 'pick' | 'hand' | 'roster'; readonly cards: readonly number[] }
  | { readonly type: 'launch'; readonly boat: number; readonly cards: readonly number[] };

/** With `ready` the orders stand, and with `throw` the main button throws for those in the water. */
export type Subject =
  | Opened
  | { readonly type: 'duty' | 'choice' | 'ready' | 'throw'; readonly cards: readonly number[] }
  | ({ readonly type: 'warning' } & Warning);

export interface OrderQuestion extends Question<Option> {
  readonly subject: Subject;
  readonly seat: number;
  /** The main button waits for the answer. */
  readonly owed: boolean;
}

/** The boats that an officer could fill once the captain has gone, but none of these. */
function boatsBeyond(view: Position, officers: readonly number[]): Neglect | null {
  const serves = (id: number, boat: Boat): boolean => {
    const [card, later] = [at(view.cards, id), { ...view, commander: id }];
    const from = isAboard(card) ? Math.max(SQUARES.bridge, arrival(later, card, stationOf(boat))) : NEVER;
    return spareThrows(later, boat, from) >= 0;
  };
  const boats = view.boats.filter(
    (boat) =>
      boat.status === 'open' &&
      !officers.some((id) => serves(id, boat)) &&
      OFFICERS.some((id) => serves(id, boat)),
  );
  return boats[0] ? { type: 'boat', boat: boats[0].id, last: boats.at(-1)?.id } : null;
}

/** What is given up when an officer takes a seat, or the command. */
function leftBy(view: Position, card: Card): Neglect | null {
  if (view.choice?.type === 'successor') return boatsBeyond(view, [card.id]);
  if (view.choice?.type !== 'seat' || card.kind !== 'officer') return null;
  const groups = GROUPS_TO_FETCH[classOfOfficer(card.id)].filter((one) => canFetch(view, card, one));
  const cards = idsOf(groups.flatMap((group) => waitingIn(view, group)));
  if (cards.length > 0) return { type: 'abandoned', cards };
  const others = OFFICERS.filter((id) => id !== card.id);
  return boatsBeyond(view, others) ?? (card.id === view.commander ? { type: 'command' } : null);
}

function optionsFor(situation: Situation, subject: Subject): Option[] {
  const { view } = situation;
  const cards = subject.cards.map((id) => at(view.cards, id));
  const weighed = (proposals: readonly Proposal[]): Option[] => proposals.map((one) => weigh(situation, one));
  switch (subject.type) {
    case 'choice':
      return weighed(
        legalActions(view).map((order) => ({
          order,
          actions: [order],
          cards: [],
          neglect: order.type === 'choose' ? leftBy(view, at(view.cards, order.card)) : null,
        })),
      );
    case 'launch': {
      const order = { type: 'launch', boat: subject.boat } as const;
      return weighed([{ order, actions: [order], cards: [] }]);
    }
    case 'duty':
      return [
        ...withCures(situation, weighed(takingDuty(view, cards))),
        ...weighed([{ order: null, actions: [], cards: [] }]),
      ];
    case 'hand':
      return weighed(byHand(view, at(cards, 0)));
    case 'orders':
      return withCures(situation, weighed(proposalsFor(view, presentForecast(situation), cards)));
    default:
      return [];
  }
}

export function questionAbout(situation: Situation, subject: Subject, owed = false): OrderQuestion {
  const { view } = situation;
  const [first] = subject.cards;
  const owner = first === undefined ? sharedSeat(view) : seatOf(view, at(view.cards, first));
  const seat = subject.type === 'choice' ? (actorOf(view) ?? owner) : owner;
  const options =
    subject.type === 'warning'
      ? rowsFor(situation, subject)
      : arrange(situation, optionsFor(situation, subject));
  return { subject, seat, owed, options, preset: owed && options.length === 1 ? options[0]?.key : null };
}

/** Whether the player can still turn to this. Notes may be out of date, or come from a file. */
export function canOpen(view: Position, opened: Opened): boolean {
  if (opened.type === 'launch') return !refusalOf(view, { type: 'launch', boat: opened.boat });
  return opened.cards
    .map((id) => at(view.cards, id))
    .every((card) => card.status === 'free' && isPersons(view, card));
}

function needsOwnOrder(view: Position, card: Card): boolean {
  return (
    card.id === view.commander ||
    isLeading(view, card) ||
    (card.kind === 'officer' && hasPassengersToServe(view, card))
  );
}

/** A player's idle cards are asked about together if they stand at one station, or else are of one kind. */
function askedWith(view: Position, first: Card, idle: readonly Card[]): Card[] {
  if (needsOwnOrder(view, first)) return [first];
  const together = (card: Card): boolean =>
    GOALS.includes(first.place)
      ? card.place === first.place
      : card.kind === first.kind && !GOALS.includes(card.place);
  return idle.filter(
    (card) => together(card) && seatOf(view, card) === seatOf(view, first) && !needsOwnOrder(view, card),
  );
}

function isWorthThrowing(view: Position): boolean {
  return (
    waterOdds(view).carpathia > 0 ||
    (view.turn <= SQUARES.lastRescue && view.turn >= SQUARES.firstCut && view.boats.some(hasFreeSeat))
  );
}

/** No boat is left, and everyone who can be steered is on the stern deck or on the way. */
export function isDecided(view: Position): boolean {
  const settled = ({ place, order }: Card): boolean =>
    place === POOP || (order !== null && 'goal' in order && order.goal === POOP);
  return (
    view.boats.every(({ status }) => status !== 'open') &&
    view.cards.every(
      (card) => card.status !== 'free' || !isPersons(view, card) || (settled(card) && !isIdle(view, card)),
    )
  );
}

/** T38: what the game must stop for, the most at stake first. `told` holds the keys of the warnings given. */
export function nextQuestion(situation: Situation, told: readonly string[]): OrderQuestion | null {
  const { view } = situation;
  if (view.choice)
    return questionAbout(
      situation,
      { type: 'choice', cards: view.choice.type === 'launch' ? [] : view.choice.cards },
      true,
    );
  if (peopleOf(view.setup.roles).length === 0) return null;
  if (view.turn >= SQUARES.sinking)
    return isWorthThrowing(view) ? questionAbout(situation, { type: 'throw', cards: [] }) : null;
  const present = presentForecast(situation);
  const idle = view.cards.filter(
    (card) => isIdle(view, card) && isPersons(view, card) && !hasServed(view, card),
  );
  const ask = (card: Card): OrderQuestion =>
    questionAbout(situation, { type: 'orders', cards: idsOf(askedWith(view, card, idle)) }, true);
  const commander = idle.find(({ id }) => id === view.commander);
  if (commander) return ask(commander);
  const untold = warningsOf(view, present).filter(({ keys }) => keys.some((key) => !told.includes(key)));
  const [warning] = untold;
  // The same object, so that the cures found for it are not sought again.
  const warn = (about: Warning): OrderQuestion =>
    questionAbout(situation, Object.assign(about, { type: 'warning' } as const));
  // Those who hold the commander up for want of an order are simply asked for it.
  const blockers = warning?.reason === 'commander' ? jamOf(present, warning.cards)?.behind : null;
  if (warning && blockers && !idle.some(({ id }) => blockers.includes(id))) return warn(warning);
  const sailors = view.cards.filter(
    (card) => card.kind === 'sailor' && card.status === 'free' && isPersons(view, card),
  );
  const unmanned = !told.includes('duty') && !view.cards.some(({ order }) => order?.type === 'duty');
  if (unmanned && takingDuty(view, sailors).length > 0)
    return questionAbout(situation, { type: 'duty', cards: idsOf(sailors) }, true);
  const first = idle.find(({ id }) => blockers?.includes(id)) ?? idle[0];
  if (first) return ask(first);
  const due = untold.find((one) => isDue(situation, one));
  return due ? warn(due) : null;
}
