import { at } from '../../../../engine/lists.ts';
import type { Question } from '../../../../ui/loop/driver.ts';
import type { Advice } from '../../bots/advice.ts';
import { GOALS } from '../../data/liner.ts';
import { type Action, encode } from '../../rules/actions.ts';
import { isLeading } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { legalActions } from '../../rules/handlers.ts';
import { hasPassengersToServe, isIdle } from '../../rules/progress.ts';
import { actorOf, seatOf, sharedSeat } from '../../rules/roles.ts';
import { COMPUTER_SEAT, peopleOf } from '../../rules/setup.ts';
import type { Card, Stop } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import {
  dutyOptions,
  handOptions,
  type Option,
  optionsForMany,
  optionsForOne,
  plainOption,
  roundOptions,
  walkingOption,
} from './options.ts';

/** What the dock asks about. The player can open one too, from the row of cards above the question. */
export type Subject =
  | { readonly type: 'orders' | 'pick' | 'hand' | 'duty' | 'blocked'; readonly cards: readonly number[] }
  | { readonly type: 'launch'; readonly boat: number; readonly cards: readonly number[] }
  | { readonly type: 'choice'; readonly cards: readonly number[] };

export interface OrderQuestion extends Question<Option> {
  readonly subject: Subject;
  readonly seat: number;
  /** The main button waits for the answer. */
  readonly owed: boolean;
}

function optionsFor(view: View, subject: Subject, owed: boolean): Option[] {
  const cards = subject.cards.map((id) => at(view.cards, id));
  switch (subject.type) {
    case 'choice':
      return legalActions(view).map((action) => plainOption(action));
    case 'launch':
      return [plainOption({ type: 'launch', boat: subject.boat })];
    case 'duty':
      return [...dutyOptions(view, cards), ...(owed ? [plainOption()] : [])];
    case 'blocked':
      return roundOptions(view, at(cards, 0));
    case 'hand':
      return handOptions(view, at(cards, 0));
    case 'pick':
      return [];
    default:
      return cards.length === 1 ? optionsForOne(view, at(cards, 0)) : optionsForMany(view, cards, !owed);
  }
}

export function questionAbout(view: View, subject: Subject, owed = false): OrderQuestion {
  const [first] = subject.cards;
  const owner = first === undefined ? sharedSeat(view) : seatOf(view, at(view.cards, first));
  const seat = subject.type === 'choice' ? (actorOf(view) ?? owner) : owner;
  const options = optionsFor(view, subject, owed);
  return { subject, seat, owed, options, preset: owed && options.length === 1 ? options[0]?.key : null };
}

export function isPersons(view: View, card: Card): boolean {
  return seatOf(view, card) !== COMPUTER_SEAT;
}

function needsOwnOrder(view: View, card: Card): boolean {
  return (
    card.id === view.commander ||
    isLeading(view, card) ||
    (card.kind === 'officer' && hasPassengersToServe(view, card))
  );
}

/** A player's idle cards are asked about together if they stand at one station, or else are of one kind. */
function askedWith(view: View, first: Card, idle: readonly Card[]): Card[] {
  if (needsOwnOrder(view, first)) return [first];
  const together = (card: Card): boolean =>
    GOALS.includes(first.place)
      ? card.place === first.place
      : card.kind === first.kind && !GOALS.includes(card.place);
  return idle.filter(
    (card) => together(card) && seatOf(view, card) === seatOf(view, first) && !needsOwnOrder(view, card),
  );
}

function dutyQuestion(view: View, owed: boolean): OrderQuestion | null {
  if (view.duty !== 'open' || view.cards.some((card) => card.order?.type === 'duty')) return null;
  const sailors = view.cards.filter(
    (card) => card.kind === 'sailor' && card.status === 'free' && isPersons(view, card),
  );
  if (sailors.length === 0) return null;
  const question = questionAbout(view, { type: 'duty', cards: idsOf(sailors) }, owed);
  return question.options.some((option) => option.actions.length > 0) ? question : null;
}

/** What the dock asks unprompted: a choice, then orders for the idle, then a way out of trouble. */
export function nextQuestion(view: View, dutyDeclined = false): OrderQuestion | null {
  if (view.over) return null;
  if (view.choice) {
    const cards = view.choice.type === 'launch' ? [] : view.choice.cards;
    return actorOf(view) === COMPUTER_SEAT ? null : questionAbout(view, { type: 'choice', cards }, true);
  }
  const idle = view.cards.filter((card) => isIdle(view, card) && isPersons(view, card));
  const [first] = idle;
  if (first) {
    const duty = first.kind === 'sailor' && !dutyDeclined ? dutyQuestion(view, true) : null;
    return duty ?? questionAbout(view, { type: 'orders', cards: idsOf(askedWith(view, first, idle)) }, true);
  }
  for (const stop of view.stops) {
    const duty = stop.reason === 'duty-missed' && !dutyDeclined ? dutyQuestion(view, false) : null;
    if (duty) return duty;
    if (stop.reason !== 'blocked') continue;
    const card = at(view.cards, stop.card);
    const question =
      isPersons(view, card) && card.blocked > 0
        ? questionAbout(view, { type: 'blocked', cards: [card.id] })
        : null;
    if (question && question.options.length > 0) return question;
  }
  return null;
}

/** T38's stops, without those that concern only the computer's cards. */
export function stopsForPeople(view: View): Stop[] {
  if (peopleOf(view.setup.roles).length === 0) return [];
  return view.stops.filter((stop) => !('card' in stop) || isPersons(view, at(view.cards, stop.card)));
}

/** The card that carries out a hint: one of the question's, or else a new one. */
export function hintedOption(view: View, { options }: OrderQuestion, advice: Advice): Option {
  const wanted = gist(advice.action);
  const alone = advice.why === 'place-in-water';
  return (
    options.find(
      ({ actions: [action], cards }) => action && gist(action) === wanted && !(alone && cards.length > 1),
    ) ?? walkingOption(view, [advice.action], advice.cards)
  );
}

/** Alike for an order to one card and the same order to its kind. */
function gist(action: Action): string {
  if (action.type === 'go' || action.type === 'send') return `go.${action.goal}`;
  if (action.type === 'fetch') return `fetch.${action.group}`;
  return action.type === 'wait' || action.type === 'wait-all' ? 'wait' : encode(action);
}
