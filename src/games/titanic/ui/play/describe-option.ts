import { at } from '../../../../engine/lists.ts';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import { isManner } from '../../bots/intents.ts';
import { launchOdds } from '../../bots/odds.ts';
import { countAtStation } from '../../bots/prospects.ts';
import { BOATS } from '../../data/boats.ts';
import { type Action, decode } from '../../rules/actions.ts';
import { columnOf } from '../../rules/cards.ts';
import { orderedBy } from '../../rules/orders.ts';
import type { Card, Position } from '../../rules/state.ts';
import type { Subject } from '../driver/questions.ts';
import { type Help, lossOf, type Option } from '../driver/rows.ts';
import {
  cardName,
  exactPlaceName,
  listCards,
  names,
  partyName,
  placeName,
  zoneName,
} from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { playTexts } from '../texts/play.ts';
import { rowTexts } from '../texts/rows.ts';
import { consequencesOf, isAskedAgain, stuckFor } from './describe-outcome.ts';

export interface OptionText {
  readonly title: string;
  /** The card that it is about, drawn before the title. */
  readonly card?: Card;
  /** The one consequence. */
  readonly line: string;
  /** When they arrive, how many are lost, or the odds. */
  readonly value: string | null;
  readonly tone: 'good' | 'warning' | null;
  /** All the rest, in sentences. */
  readonly details: readonly string[];
}

/** "Station II", "fetch the stern group": an order without the card that it is given to. */
export function orderName(view: Position, order: Action): string {
  const texts = orderTexts.value;
  switch (order.type) {
    case 'brief':
      return texts.brief(order.officer);
    case 'load':
      return texts.load(order.boat);
    case 'fetch':
      return texts.fetch(names.value.groups[order.group]);
    case 'lead':
      return order.pace === 'hurry' ? `${placeName(order.goal)}, ${texts.hurrying}` : placeName(order.goal);
    case 'go':
    case 'send':
      return placeName(order.goal);
    case 'move':
      return order.to === at(view.cards, order.card).place ? texts.stay : exactPlaceName(order.to);
    case 'exchange':
      return texts.exchange(exactPlaceName(at(view.cards, order.card).place));
    case 'choose':
      return cardName(at(view.cards, order.card));
    case 'wait-all':
    case 'play':
      return texts.wait;
    default:
      return texts[order.type];
  }
}

function helpName(view: Position, { type, cards }: Help, { cards: own, order }: Option): string {
  if (type === 'onward') return rowTexts.value.leadOn;
  if (type === 'leave') return rowTexts.value.leave;
  const helps = orderTexts.value[order ? 'helps' : 'cures'];
  const others = !cards.some((id) => own.includes(id));
  return type === 'clear' || others
    ? helps[type === 'stay' ? 'hold' : 'clear'](partyName(view, cards))
    : helps[type];
}

function titleOf(view: Position, option: Option, subject: Subject): string {
  const texts = orderTexts.value;
  const { order, part, help = [] } = option;
  // To wait for the way to clear goes without saying when it is being cleared.
  const named = help.filter(({ type }) => type !== 'patient' || help.length === 1).slice(0, 1);
  const helps = named.map((one) => helpName(view, one, option));
  if (!order) return helps[0] ?? texts.nobody;
  if (order.type === 'choose' && view.choice?.type === 'loss')
    return `${orderName(view, order)}, ${exactPlaceName(at(view.cards, order.card).place)}`;
  if (part) return part !== 'few' ? texts[part] : texts.some(option.cards.length, orderName(view, order));
  const sailor =
    order.type === 'duty' &&
    subject.type !== 'orders' &&
    texts.sailorAt(zoneName(at(view.cards, order.card).place));
  return [sailor || orderName(view, order), ...helps].join(', ');
}

/** Who is told what, for a row whose title does not say it all. */
function stepsOf(view: Position, { actions, intents = [], part, help, cards }: Option): string[] {
  const queued = intents.flatMap((intent) => (isManner(intent) ? [] : (decode(intent.does) ?? [])));
  if (!part && queued.length === 0 && !help?.some(({ type }) => type === 'clear')) return [];
  const byCard = new Map<number, string[]>();
  for (const action of [...actions, ...queued]) {
    for (const id of orderedBy(view, action))
      byCard.set(id, [...(byCard.get(id) ?? []), orderName(view, action)]);
  }
  const byOrders = new Map<string, number[]>();
  for (const [id, all] of byCard) {
    const orders = all.join(orderTexts.value.andThen);
    if (part || all.length > 1 || !cards.includes(id))
      byOrders.set(orders, [...(byOrders.get(orders) ?? []), id]);
  }
  return [...byOrders].map(
    ([orders, ids]) => `${part ? listCards(view, ids) : partyName(view, ids)}: ${orders}`,
  );
}

function describeChosen(view: Position, card: Card): string {
  const texts = orderTexts.value;
  const { choice } = view;
  const column = columnOf(view, card).length;
  if (choice?.type === 'loss') return describeDoing(view, card);
  if (choice?.type !== 'seat')
    return joined(zoneName(card.place), column > 0 ? texts.leads(column) : describeDoing(view, card));
  if (card.kind === 'officer') return texts.officerSits;
  return joined(
    texts.present(countAtStation(view, choice.boat, card.kind)),
    at(BOATS, choice.boat).class === card.kind && texts.ownClass,
  );
}

function describeLaunch(
  view: Position,
  { type, boat }: Extract<Action, { type: 'launch' | 'hold' }>,
): [string, string] {
  const texts = rowTexts.value;
  const { throws, circle, next } = launchOdds(view, boat);
  const capped = (chance: number): string => texts.percent(Math.min(0.99, chance));
  if (type === 'launch')
    return next
      ? [texts.launched(next.boat + 1), texts.about(capped(next.ifLaunched))]
      : [texts.launchedLast, texts.percent(1)];
  const risk = !next
    ? texts.heldLast
    : capped(next.ifHeld) === capped(next.ifLaunched)
      ? texts.heldSafely(next.boat + 1)
      : texts.heldRisk(next.boat + 1, capped(next.ifHeld));
  return [circle > 0 ? texts.held(throws, risk) : texts.heldInVain, texts.percent(circle)];
}

function figureOf(view: Position, option: Option): string | null {
  const texts = rowTexts.value;
  const { outcome } = option;
  const lost = lossOf(option);
  const sure = outcome.sure && lost === outcome.lost.length && !isAskedAgain(view, option);
  if (lost > 0) return texts.lostCount(lost, sure);
  if (outcome.strayed.length > 0) return texts.behindCount(outcome.strayed.length);
  const stuck = stuckFor(option).length;
  if (stuck > 0) return texts.stuckCount(stuck);
  return outcome.arrives === null ? null : texts.turn(outcome.arrives, outcome.sure);
}

export function describeOption(view: Position, option: Option, subject: Subject): OptionText {
  const texts = rowTexts.value;
  const { order, outcome } = option;
  const title = capitalised(titleOf(view, option, subject));
  if (order?.type === 'launch' || order?.type === 'hold') {
    const [line, value] = describeLaunch(view, order);
    return { title, line: capitalised(line), value, tone: null, details: [] };
  }
  const { own, others, neglect, success } = consequencesOf(view, option);
  const id = order?.type === 'choose' ? order.card : order?.type === 'brief' ? order.officer : null;
  const card = id === null ? undefined : at(view.cards, id);
  const plain =
    card && order?.type === 'choose'
      ? describeChosen(view, card)
      : option.actions.length + (option.help?.length ?? 0) === 0
        ? texts.dark
        : success;
  const troubles = [own[0] ?? neglect, others[0]].flatMap((one) => one ?? []);
  const shown = troubles.length > 0 ? troubles : [plain ?? ''];
  const value = figureOf(view, option);
  const rest = [...stepsOf(view, option), ...own, ...others, neglect, lossOf(option) === 0 && plain].filter(
    (one): one is string => Boolean(one) && !shown.includes(one || ''),
  );
  return {
    title,
    card,
    line: capitalised(shown.join('; ')),
    value,
    tone: own.length + others.length > 0 ? 'warning' : neglect ? null : 'good',
    details: [
      ...rest.map((one) => `${capitalised(one)}.`),
      ...(value && !outcome.sure ? [texts.unsure] : []),
    ],
  };
}

/** "fetching the stern group", or the card's status if it has no order. */
export function describeDoing(view: Position, { id, order, status }: Card): string {
  const { doing, statuses } = playTexts.value;
  if (!order)
    return id === view.commander && view.loading !== null
      ? doing.load(names.value.boat(view.loading))
      : statuses[status];
  switch (order.type) {
    case 'brief':
      return doing.brief(cardName(at(view.cards, order.officer)));
    case 'fetch':
      return doing.fetch(names.value.groups[order.group]);
    case 'lead':
    case 'go':
      return doing[order.type](placeName(order.goal));
    default:
      return doing[order.type];
  }
}
