import { at } from '../../../../engine/lists.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { horizonOf } from '../../bots/forecast.ts';
import { waterOdds } from '../../bots/odds.ts';
import { GOALS } from '../../data/liner.ts';
import { isAboard, isClass, isLeading } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { isDark } from '../../rules/darkness.ts';
import { floodTurn } from '../../rules/paths.ts';
import { isPersons } from '../../rules/roles.ts';
import type { Card } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { obstacleOf } from '../../rules/walking.ts';
import { mayLoseOfficer } from '../driver/last-chance.ts';
import { isDecided, type OrderQuestion } from '../driver/questions.ts';
import { presentForecast, type Situation } from '../driver/rows.ts';
import type { Warning } from '../driver/warnings.ts';
import { boatName } from '../texts/events.ts';
import { cardName, listCards, names, partyName, placeName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { playTexts } from '../texts/play.ts';
import { rowTexts } from '../texts/rows.ts';
import { describeDoing } from './describe-option.ts';
import { describeTrouble } from './describe-outcome.ts';

export function describeWarning(situation: Situation, warning: Warning): string {
  const { reason, cards, turn, boat } = warning;
  const { view } = situation;
  const { warnings } = rowTexts.value;
  if (boat !== undefined) return warnings.boat(boat + 1, turn);
  if (reason === 'duty') return warnings.duty;
  const { kind, group } = at(view.cards, at(cards, 0));
  const who = describeParty(view, cards);
  if (reason !== 'unreached')
    return warnings.stuck(who, describeTrouble(view, presentForecast(situation), cards));
  const party = isClass(kind) ? `${names.value.kinds[kind]}, ${names.value.groups[group]}` : who;
  if (mayLoseOfficer(situation, warning)) return warnings.officerSits(party);
  // The warning's own turn may be the trap's (T26).
  const floods = Math.min(...cards.map((id) => floodTurn(at(view.cards, id).place)));
  const said = warnings.unreached(party, floods);
  return floods > horizonOf(view) ? `${said} ${warnings.lastChance}` : said;
}

export function describeBlock(view: View, card: Card): string | null {
  const obstacle = isAboard(card) && card.blocked > 0 ? obstacleOf(view, card) : null;
  const blockers = view.cards.filter(({ place }) => obstacle?.places.includes(place));
  return obstacle && playTexts.value.blockedBy(partyName(view, idsOf(blockers)));
}

/** Orders that the water has ended, which no event tells of. */
export function describeCutOff(view: View): string[] {
  const cards = view.stops
    .flatMap((stop) => (stop.reason === 'cut-off' ? [at(view.cards, stop.card)] : []))
    .filter((card) => !card.order && isAboard(card) && isPersons(view, card));
  return cards.length > 0 ? [playTexts.value.cutOff(listCards(view, idsOf(cards)))] : [];
}

/** The odds of this turn's throws for those in the water, and what the cold will do after them. */
export function describeOdds(view: View): { text: string; value: string }[] {
  const { water, percent } = rowTexts.value;
  const { left, needs, carpathia, faces, cold } = waterOdds(view);
  return [
    { text: carpathia > 0 ? water.steam(needs, left) : water.late, value: percent(carpathia) },
    ...(faces ? [{ text: water.search(faces.join(', ')), value: percent(faces.length / 6) }] : []),
    ...(cold > 0 ? [{ text: water.cold(cold, left === 1), value: '' }] : []),
  ];
}

/** What the captain and the officers are doing, for when there is no news. */
export function describeOrders(view: View): string[] {
  const crew = view.cards.filter(
    (card) =>
      card.status === 'free' &&
      isPersons(view, card) &&
      (card.id === view.commander || card.kind === 'officer'),
  );
  return crew.map((card) => `${capitalised(cardName(card))}: ${describeDoing(view, card)}.`);
}

function describeParty(view: View, ids: readonly number[]): string {
  const cards = ids.map((id) => at(view.cards, id));
  const { kind, place } = at(cards, 0);
  const alike = cards.length === 1 || cards.every((card) => card.kind === kind && kind !== 'officer');
  const together = GOALS.includes(place) && cards.every((card) => card.place === place);
  if (alike) return capitalised(listCards(view, ids));
  if (!together) return capitalised(partyName(view, ids));
  return `${capitalised(placeName(place))}, ${names.value.cards(ids.length)}`;
}

export function describeQuestion(situation: Situation, { subject }: OrderQuestion): string {
  const { view } = situation;
  const { asks } = orderTexts.value;
  const { choice } = view;
  if (subject.type === 'launch') return asks.launch(boatName(subject.boat));
  if (subject.type === 'duty' || subject.type === 'pick' || subject.type === 'roster')
    return asks[subject.type];
  if (subject.type === 'warning') return describeWarning(situation, subject);
  if (subject.type === 'throw') return playTexts.value.inWater(waterOdds(view).swimmers);
  if (subject.type === 'ready')
    return playTexts.value[isDecided(view) ? 'decided' : isDark(view.duty, view.turn) ? 'dark' : 'ready'];
  if (subject.type === 'choice' && choice) {
    if (choice.type === 'seat') return asks.seat(boatName(choice.boat), choice.seat === 'circle');
    if (choice.type === 'launch') return asks.launch(boatName(choice.boat));
    return choice.type === 'loss' ? asks[choice.cause] : asks.successor;
  }
  const card = at(view.cards, at(subject.cards, 0));
  const who = describeParty(view, subject.cards);
  if (subject.type === 'hand') return asks.hand(who);
  if (subject.cards.length > 1) return asks.go(who);
  if (card.id === view.commander) return asks.command(who);
  return isLeading(view, card) ? asks.lead(who) : asks.go(who);
}
