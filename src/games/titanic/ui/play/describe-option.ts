import { at } from '../../../../engine/lists.ts';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import { arrival, countAtStation, isFillable } from '../../bots/prospects.ts';
import { BOATS } from '../../data/boats.ts';
import { type Place, POOP } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import type { ActionOf } from '../../rules/actions.ts';
import { emptyPlainSeats, stationOf } from '../../rules/boats.ts';
import { columnOf, waitingIn } from '../../rules/cards.ts';
import { isDark, lastCall } from '../../rules/darkness.ts';
import { dutySlack } from '../../rules/duty.ts';
import { floodTurn } from '../../rules/paths.ts';
import type { Card, Position } from '../../rules/state.ts';
import { boatsOpenOn, firstArrival, goalOf, type Option } from '../driver/options.ts';
import type { Subject } from '../driver/questions.ts';
import { cardName, exactPlaceName, names, placeName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { playTexts } from '../texts/play.ts';

export interface OptionText {
  readonly title: string;
  /** The card that it is about, drawn before the title. */
  readonly card?: Card;
  readonly lines: readonly (string | false | null)[];
  /** What would go wrong. */
  readonly risk?: string | false | null;
}

/** "3 turns · way floods on 13" */
function journeyLine(view: Position, option: Option, withWay = true): string {
  const texts = orderTexts.value;
  const journeys = option.forecast?.journeys ?? [];
  const turns = firstArrival(view, option, goalOf(option)) - view.turn + 1;
  const ahead = journeys.flatMap(({ way }) => way.slice(1)).map(floodTurn);
  if (ahead.length === 0 && turns === 1) return texts.here;
  const floods = Math.min(...ahead);
  const time = turns === 1 ? texts.thisTurn : Number.isFinite(turns) && names.value.turns(turns);
  // The way's first rooms may flood before the last is reached, and harm nobody.
  const outrun = floods <= view.turn + turns && Number.isFinite(turns) && option.forecast?.drowned === 0;
  return joined(
    time,
    withWay && floods < SQUARES.sinking && (outrun ? texts.beatsFlood : texts.wayFloods)(floods),
  );
}

function riskOf({ forecast }: Option): string | null {
  if (!forecast) return null;
  const texts = orderTexts.value;
  const obstacle = forecast.journeys.find((journey) => journey.obstacle)?.obstacle;
  const lost = forecast.drowned > 0 && texts.drowned(forecast.drowned);
  if (obstacle || lost) return joined(obstacle ? texts.jam(obstacle.name) : null, lost);
  if (forecast.strayed > 0) return texts.strayed(forecast.strayed);
  return forecast.journeys.every(({ arrives }) => arrives === null) ? texts.never : null;
}

function describeGoal(view: Position, option: Option, goal: Place, title: string): OptionText {
  const texts = orderTexts.value;
  const boats = boatsOpenOn(view, goal, firstArrival(view, option, goal));
  const open = boats.map(({ id }, index) =>
    (index === 0 ? texts.boatOpen : texts.nextOpen)(id + 1, lastCall(view.duty, id)),
  );
  const prospect = goal === POOP ? texts.refuge : open.join('');
  return {
    title,
    lines: [journeyLine(view, option), prospect],
    risk: riskOf(option) ?? (prospect ? null : texts.boatsGone),
  };
}

function describeLoad(view: Position, option: Option, id: number): OptionText {
  const texts = orderTexts.value;
  const boat = at(view.boats, id);
  const empty = emptyPlainSeats(boat);
  const commander = at(view.cards, at(option.cards, 0));
  return {
    title: texts.load(id),
    lines: [
      joined(journeyLine(view, option, false), texts.lastCall(lastCall(view.duty, id))),
      joined(names.value.kinds[at(BOATS, id).class], empty > 0 ? texts.seats(empty) : texts.circleOnly),
    ],
    risk: !isFillable(view, boat, arrival(view, commander, stationOf(boat))) && texts.tooLate,
  };
}

function describeChosen(view: Position, card: Card): OptionText {
  const texts = orderTexts.value;
  const { choice } = view;
  const title = capitalised(cardName(card));
  const column = columnOf(view, card).length;
  const leads = column > 0 && texts.leads(column);
  if (choice?.type !== 'seat')
    return { title, card, lines: [joined(placeName(card.place), leads || describeDoing(view, card))] };
  if (card.kind === 'officer')
    return { title, card, lines: [], risk: joined(card.id === view.commander && texts.inCommand, leads) };
  const own = at(BOATS, choice.boat).class === card.kind;
  return {
    title,
    card,
    lines: [texts.present(countAtStation(view, choice.boat, card.kind)), own && texts.ownClass],
  };
}

function throwsLeft(view: Position, { boat }: ActionOf<'hold'>): number {
  let throws = 0;
  for (let turn = view.turn + 1; turn <= lastCall(view.duty, boat); turn++)
    if (!isDark(view.duty, turn)) throws++;
  return throws;
}

export function describeOption(view: Position, option: Option, subject: Subject): OptionText {
  const texts = orderTexts.value;
  const [action] = option.actions;
  const walk = (title: string, line?: string): OptionText => ({
    title,
    lines: [journeyLine(view, option), line ?? null],
    risk: riskOf(option),
  });
  switch (action?.type) {
    case 'brief': {
      const card = at(view.cards, action.officer);
      const where = joined(
        journeyLine(view, option, false),
        placeName(card.place),
        texts.floods(floodTurn(card.place)),
      );
      return { title: texts.brief, card, lines: [cardName(card), where], risk: riskOf(option) };
    }
    case 'load':
      return describeLoad(view, option, action.boat);
    case 'fetch': {
      const waiting = waitingIn(view, action.group);
      const floods = Math.min(...waiting.map(({ place }) => floodTurn(place)));
      return walk(
        capitalised(names.value.groups[action.group]),
        joined(names.value.cards(waiting.length), texts.floods(floods)),
      );
    }
    case 'lead':
      return describeGoal(
        view,
        option,
        action.goal,
        `${capitalised(placeName(action.goal))}, ${texts.paces[action.pace]}`,
      );
    case 'go':
    case 'send': {
      const one =
        action.goal === POOP &&
        option.actions.length === 1 &&
        action.type === 'go' &&
        subject.cards.length > 1;
      return describeGoal(
        view,
        option,
        action.goal,
        one ? texts.oneToPoop : capitalised(placeName(action.goal)),
      );
    }
    case 'duty': {
      const sailor = at(view.cards, action.card);
      return walk(
        subject.type === 'duty' ? texts.duty(placeName(sailor.place)) : texts.takeDuty,
        texts.slack(dutySlack(view, sailor)),
      );
    }
    case 'round':
      return walk(texts.round);
    case 'wait':
    case 'wait-all':
      return { title: texts.wait, lines: [texts.waitUntil] };
    case 'move': {
      const stays = action.to === at(view.cards, action.card).place;
      return {
        title: stays ? texts.stay : capitalised(exactPlaceName(action.to)),
        lines: [texts.floods(floodTurn(action.to))],
      };
    }
    case 'exchange':
      return { title: texts.exchange(exactPlaceName(at(view.cards, action.card).place)), lines: [] };
    case 'free':
      return { title: texts.free, lines: [] };
    case 'launch':
      return { title: texts.launch, lines: [texts.launchGain] };
    case 'hold':
      return { title: texts.hold, lines: [texts.holdGain(throwsLeft(view, action))] };
    case 'choose':
      return describeChosen(view, at(view.cards, action.card));
    default:
      return { title: texts.nobody, lines: [], risk: texts.nobodyCost };
  }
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
