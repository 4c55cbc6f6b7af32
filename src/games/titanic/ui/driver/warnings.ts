import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, fails, hangsOnOthers, horizonOf, TURNS_AHEAD } from '../../bots/forecast.ts';
import { arrival } from '../../bots/prospects.ts';
import { GOALS, STATIONS } from '../../data/liner.ts';
import { emptyPlainSeats, hasOpenBoat, stationOf } from '../../rules/boats.ts';
import { isAboard, isClass, leaderOf, officerOf, speedOf, waitingIn } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import { dutySlack } from '../../rules/duty.ts';
import { floodTurn } from '../../rules/paths.ts';
import { isPersons } from '../../rules/roles.ts';
import type { Card, Order, Position } from '../../rules/state.ts';
import { costOfOrder } from '../../rules/walking.ts';
import { isSupplied, spareThrows } from './neglect.ts';
import { jamOf } from './outcome.ts';

/** A last chance is told this many turns early, in case the way is not clear. */
const MARGIN = 2;

/** In the order of what is at stake. */
const REASONS = ['commander', 'duty', 'danger', 'unreached', 'boat', 'straying', 'jam'] as const;

/** Something that the present orders lead to, and that is worth a stop. */
export interface Warning {
  readonly reason: (typeof REASONS)[number];
  readonly cards: readonly number[];
  /** When it happens. */
  readonly turn: number;
  readonly boat?: number;
  /** What has been said by it, so that nothing is said twice. */
  readonly keys: readonly string[];
}

/** Those of the people's cards that these orders lose within the turns on show. */
export function inDanger(view: Position, { courses }: Forecast, until: number): number[] {
  return idsOf(
    view.cards.filter(
      (card) =>
        (at(courses, card.id).lost?.turn ?? NEVER) <= until && isAboard(card) && isPersons(view, card),
    ),
  );
}

/** Alike for cards that are warned about together. */
function partyOf(view: Position, card: Card): string {
  const leader = leaderOf(view, card);
  if (card.status === 'waiting') return card.kind === 'officer' ? `${card.id}` : card.group;
  const alone =
    leader.id === view.commander || (leader.kind === 'officer' && (leader.order !== null || leader !== card));
  if (alone || view.cards.some((other) => other !== card && leaderOf(view, other) === card))
    return `${leader.id}`;
  return GOALS.includes(card.place) && !card.order
    ? `at ${card.place}`
    : `${card.kind} ${card.status} ${card.order?.type}`;
}

/** The fewest turns in which someone could come for a waiting card. */
function turnsToReach(view: Position, card: Card): number {
  const turns = (walker: Card | undefined, order: Order): number =>
    walker && isAboard(walker)
      ? Math.ceil(costOfOrder(view, walker, order) / speedOf(view, walker).points)
      : NEVER;
  const commander = view.cards.find(({ id }) => id === view.commander);
  if (!isClass(card.kind))
    return card.kind === 'officer' ? turns(commander, { type: 'brief', officer: card.id }) : 1;
  const officer = at(view.cards, officerOf(card.kind));
  const briefing = officer.status === 'waiting' ? turnsToReach(view, officer) - 1 : 0;
  return briefing + turns(officer, { type: 'fetch', group: card.group });
}

function aboutCard(view: Position, ahead: Forecast, card: Card): Omit<Warning, 'cards'> | null {
  const course = at(ahead.courses, card.id);
  const about = (reason: Warning['reason'], turn: number, stage = ''): Omit<Warning, 'cards'> => ({
    reason,
    turn,
    keys: [`${reason}.${card.id}${stage}`],
  });
  const lostOn = fails(course) ? (course.lost?.turn ?? NEVER) : NEVER;
  if (card.status === 'waiting' && !course.bound) {
    if (course.arrives !== null && lostOn === NEVER) return null;
    // A group is fetched as one, so it is warned of as one.
    const group = isClass(card.kind) ? waitingIn(view, card.group) : [card];
    const turn = Math.min(lostOn, ...group.map(({ place }) => floodTurn(place)));
    const left = turn - view.turn;
    if (card.group === 'third-bow' || left > 2 * TURNS_AHEAD) return null;
    const needed = turnsToReach(view, card);
    // A long way, or one that ends in a crowded room, gets more time. If it is too late, that is said shortly before.
    return left <=
      (needed < left ? needed + (needed > MARGIN || card.kind === 'officer' ? 2 : 1) : 0) + MARGIN
      ? about('unreached', turn)
      : null;
  }
  const near = lostOn <= horizonOf(view);
  // Some stand behind a card that will be asked for an order, or will be asked themselves in good time.
  if (hangsOnOthers(course) && lostOn > view.turn + 2 * MARGIN) return null;
  const asked = !course.bound && hasOpenBoat(view, card.place) && card.place !== STATIONS.at(-1);
  if (!asked && (near || (course.bound && lostOn < NEVER)))
    return about('danger', lostOn, near ? '' : '.far');
  if (course.strays && card.status === 'column') return about('straying', course.strays.turn);
  const jam = card.status === 'free' && card.id !== view.commander ? jamOf(ahead, [card.id]) : null;
  return jam?.behind.some((id) => !at(ahead.courses, id).bound) && card.order?.type !== 'duty'
    ? about('jam', jam.turn)
    : null;
}

function aboutCommander(view: Position, ahead: Forecast, commander: Card): Warning[] {
  const cards = [commander.id];
  const jam = jamOf(ahead, cards);
  const held: Warning[] = jam ? [{ reason: 'commander', cards, turn: jam.turn, keys: ['commander'] }] : [];
  const { arrives, at: place } = at(ahead.courses, commander.id);
  const boats = view.boats.filter((boat) => {
    const station = stationOf(boat);
    if (boat.status !== 'open' || emptyPlainSeats(boat) === 0 || !isSupplied(view, ahead, boat)) return false;
    if (view.loading === boat.id)
      return commander.order !== null && (place !== station || spareThrows(view, boat, arrives ?? NEVER) < 0);
    // One boat's last call leaves the next just enough throws, and that needs no warning.
    const margin = view.loading !== null && view.loading < boat.id ? 0 : MARGIN;
    const spare = spareThrows(view, boat, arrival(view, commander, station));
    return spare >= 0 && spare <= margin;
  });
  const closing = boats.map(
    ({ id }): Warning => ({
      reason: 'boat',
      cards,
      boat: id,
      turn: lastCall(view.duty, id),
      keys: [`boat.${id}`],
    }),
  );
  return [...held, ...closing];
}

function aboutDuty(view: Position, ahead: Forecast): Warning[] {
  const sailors = view.cards.filter(
    (card) => card.kind === 'sailor' && isAboard(card) && isPersons(view, card),
  );
  const failure = ahead.events.find((event) => event.type === 'duty' && event.duty !== 'met');
  const inTime = sailors.filter((card) => dutySlack(view, card) >= 0);
  if (!failure || inTime.length === 0) return [];
  const serving = inTime.filter((card) => card.order?.type === 'duty');
  const due =
    serving.length > 0 || inTime.every((card) => card.status === 'free' || dutySlack(view, card) < MARGIN);
  const coming =
    inTime.every(({ status }) => status === 'waiting') &&
    ahead.events.some(({ type }) => type === 'sailors-released');
  const keys = [['duty', ...idsOf(serving)].join('.')];
  return due && !coming ? [{ reason: 'duty', cards: idsOf(serving), turn: view.turn, keys }] : [];
}

/** T38: all that there is to warn of, the most at stake first. Cards of the computer's are left to it. */
export function warningsOf(view: Position, ahead: Forecast): Warning[] {
  const parties = new Map<string, Warning>();
  for (const card of view.cards) {
    const found = isAboard(card) && isPersons(view, card) && aboutCard(view, ahead, card);
    if (!found) continue;
    const key = `${found.reason} ${partyOf(view, card)}`;
    const { cards = [], keys = [], turn = NEVER } = parties.get(key) ?? {};
    parties.set(key, {
      ...found,
      cards: [...cards, card.id],
      keys: [...keys, ...found.keys],
      turn: Math.min(turn, found.turn),
    });
  }
  const commander = view.cards.find((card) => card.id === view.commander && isPersons(view, card));
  const stake = ({ reason }: Warning): number => REASONS.indexOf(reason === 'unreached' ? 'danger' : reason);
  return [
    ...(commander ? aboutCommander(view, ahead, commander) : []),
    ...aboutDuty(view, ahead),
    ...parties.values(),
  ].sort(
    (first, second) =>
      stake(first) - stake(second) || second.cards.length - first.cards.length || first.turn - second.turn,
  );
}

/** The warnings that need not be given again. What has been averted is told afresh if it comes back. */
export function stillTold(view: Position, ahead: Forecast, told: readonly string[]): string[] {
  const standing = warningsOf(view, ahead).flatMap(({ keys }) => keys);
  const unreached = view.cards.filter(
    ({ id, status }) => status === 'waiting' && at(ahead.courses, id).reached === null,
  );
  const lasting = [...standing, 'duty', ...unreached.map(({ id }) => `unreached.${id}`)];
  return told.filter((key) => lasting.includes(key));
}
