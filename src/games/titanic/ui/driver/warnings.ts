import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, fails, hangsOnOthers, horizonOf } from '../../bots/forecast.ts';
import { arrival } from '../../bots/prospects.ts';
import { OFFICERS } from '../../data/cards.ts';
import { GOALS, STATIONS } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import { emptyPlainSeats, hasOpenBoat, stationOf } from '../../rules/boats.ts';
import { isAboard, isClass, leaderOf, waitingIn } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import { dutySlack } from '../../rules/duty.ts';
import { floodTurn } from '../../rules/paths.ts';
import { isPersons } from '../../rules/roles.ts';
import type { Card, Position } from '../../rules/state.ts';
import { isSupplied, spareThrows } from './neglect.ts';
import { jamOf } from './outcome.ts';

/** The least notice of a loss, or of a boat's last chance, in turns. */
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
  /** It may yet pass of itself, so it is held back until the last chance to help. */
  readonly early?: boolean;
  /** What has been said by it, so that nothing is said twice. */
  readonly keys: readonly string[];
}

/** Those whom these orders lose within the turns on show, but for a computer partner's, who may yet save them. */
export function inDanger(view: Position, { courses }: Forecast, until: number): number[] {
  return idsOf(
    view.cards.filter(
      (card) =>
        (at(courses, card.id).lost?.turn ?? NEVER) <= until &&
        isAboard(card) &&
        (view.setup.drill || isPersons(view, card)),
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
    return card.group === 'third-bow'
      ? null
      : { ...about('unreached', turn), early: turn > view.turn + MARGIN };
  }
  // What befalls it in a column is told once it has joined, when its officer can be given another way.
  if (card.status === 'waiting' && lostOn > (course.reached ?? NEVER) + MARGIN) return null;
  const near = lostOn <= horizonOf(view);
  // Some stand behind a card that will be asked for an order, or will be asked themselves in good time.
  if (hangsOnOthers(course) && lostOn > view.turn + 2 * MARGIN)
    return lostOn < NEVER ? { ...about('danger', lostOn), early: card.blocked === 0 } : null;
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
    // T27: a deputy who walks away can cost it one of them at any moment.
    const deputy = at(ahead.courses, OFFICERS[0]);
    const unsure = lastCall(view.duty, boat.id) >= SQUARES.bridge && deputy.bound && deputy.at !== station;
    const margin = view.loading !== null && view.loading < boat.id ? Number(unsure) : MARGIN;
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
  // No drill is about loading.
  return view.setup.drill ? held : [...held, ...closing];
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
    const key = `${found.reason} ${found.early} ${partyOf(view, card)}`;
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
  return told.filter((key) => key === 'duty' || standing.includes(key));
}
