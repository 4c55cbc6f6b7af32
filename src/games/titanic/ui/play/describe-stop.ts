import { at } from '../../../../engine/lists.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import type { Place } from '../../data/liner.ts';
import { isAboard, isLeading } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { startDraft } from '../../rules/draft.ts';
import { moveEveryone } from '../../rules/movement.ts';
import type { Card, Stop, Warning } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { obstacleOf } from '../../rules/walking.ts';
import { type OrderQuestion, stopsForPeople } from '../driver/questions.ts';
import { boatName } from '../texts/events.ts';
import { cardName, listCards, names, placeName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { playTexts } from '../texts/play.ts';
import { describeDoing } from './describe-option.ts';

export function warningsIn(view: View): Warning[] {
  return stopsForPeople(view).filter((stop): stop is Warning => 'cards' in stop);
}

function placeNames(places: readonly Place[]): string {
  return [...new Set(places.map(placeName))].join(', ');
}

export function describeWarning(view: View, { reason, cards }: Warning): string {
  // The danger is where the cards will stand after this turn's movement.
  const draft = startDraft(view);
  moveEveryone(draft);
  const places = cards.map((id) => at(draft.position.cards, id).place);
  return playTexts.value.warnings[reason](listCards(view, cards), placeNames(places));
}

export function describeBlock(view: View, card: Card): string | null {
  const obstacle = isAboard(card) && card.blocked > 0 ? obstacleOf(view, card) : null;
  if (!obstacle) return null;
  const blockers = view.cards.filter(({ place }) => obstacle.places.includes(place));
  return playTexts.value.blockedBy(
    capitalised(cardName(card)),
    obstacle.name,
    listCards(view, idsOf(blockers)),
  );
}

/** Why the button stopped, where no event has said so already. */
export function describeStops(view: View): string[] {
  const stops = stopsForPeople(view);
  const cardsOf = (reason: Stop['reason']): number[] =>
    stops.flatMap((stop) => (stop.reason === reason && 'card' in stop ? [stop.card] : []));
  function listed(reason: 'done' | 'cut-off', text: (cards: string) => string): string[] {
    // Once a card has its next order, the end of the last one is no longer news.
    const cards = cardsOf(reason).filter(
      (id) => !at(view.cards, id).order && (id !== view.commander || view.loading === null),
    );
    return cards.length > 0 ? [text(listCards(view, cards))] : [];
  }
  const blocks = cardsOf('blocked').flatMap((id) => describeBlock(view, at(view.cards, id)) ?? []);
  return [
    ...listed('done', playTexts.value.done),
    ...listed('cut-off', playTexts.value.cutOff),
    ...new Set(blocks),
  ];
}

/** What the captain and the officers are doing, for when there is no news. */
export function describeOrders(view: View): string[] {
  const crew = view.cards.filter(
    ({ id, kind, status }) => status === 'free' && (id === view.commander || kind === 'officer'),
  );
  return crew.map((card) => `${capitalised(cardName(card))}: ${describeDoing(view, card)}.`);
}

function describeParty(view: View, ids: readonly number[]): string {
  const cards = ids.map((id) => at(view.cards, id));
  const { kind, place } = at(cards, 0);
  const alike = cards.length === 1 || cards.every((card) => card.kind === kind && kind !== 'officer');
  const together = cards.every((card) => card.place === place);
  if (alike) return capitalised(listCards(view, ids));
  return together
    ? `${capitalised(placeName(place))}, ${names.value.cards(ids.length)}`
    : names.value.cards(ids.length);
}

export function describeQuestion(view: View, { subject }: OrderQuestion): string {
  const { asks } = orderTexts.value;
  const { choice } = view;
  if (subject.type === 'launch') return asks.launch(boatName(subject.boat));
  if (subject.type === 'duty' || subject.type === 'pick') return asks[subject.type];
  if (subject.type === 'choice' && choice) {
    if (choice.type === 'seat') return asks.seat(boatName(choice.boat), choice.seat === 'circle');
    if (choice.type === 'launch') return asks.launch(boatName(choice.boat));
    return choice.type === 'loss' ? asks[choice.cause] : asks.successor;
  }
  const card = at(view.cards, at(subject.cards, 0));
  const who = describeParty(view, subject.cards);
  if (subject.type === 'hand') return asks.hand(who);
  if (subject.type === 'blocked') return describeBlock(view, card) ?? asks.go(who);
  if (card.id === view.commander) return asks.command(who);
  return isLeading(view, card) ? asks.lead(who) : asks.go(who);
}
