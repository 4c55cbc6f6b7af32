import { at, sum } from '../../../../engine/lists.ts';
import { type Forecast, fails } from '../../bots/forecast.ts';
import { KINDS, type Kind } from '../../data/cards.ts';
import { POOP } from '../../data/liner.ts';
import { QUOTAS, SQUARES } from '../../data/night.ts';
import { emptyPlainSeats, stationOf } from '../../rules/boats.ts';
import { lastCall, litTurns, nextLitTurn } from '../../rules/darkness.ts';
import { floodTurn } from '../../rules/paths.ts';
import type { Card, Position } from '../../rules/state.ts';
import type { Neglect } from '../driver/neglect.ts';
import { isSure, type Jam, jamOf } from '../driver/outcome.ts';
import { goalOf, isWaiting, type Option } from '../driver/rows.ts';
import { names, partyName, whereName } from '../texts/names.ts';
import { rowTexts } from '../texts/rows.ts';

type Maybe = string | false | null | undefined;

export function describeJam(view: Position, { behind, place }: Jam): string {
  return rowTexts.value.stuck(partyName(view, behind), whereName(place));
}

/** One clause for each way in which these cards are lost. */
export function describeLosses(ahead: Forecast, cards: readonly number[]): string[] {
  return (['trapped', 'wave', 'flood'] as const).flatMap((cause) => {
    const lost = cards.filter((id) => at(ahead.courses, id).lost?.cause === cause);
    const turns = lost.map((id) => at(ahead.courses, id).lost?.turn ?? 0);
    const sure = lost.every((id) => isSure(ahead, id));
    return lost.length > 0
      ? [rowTexts.value.lost[cause](lost.length, sure, Math.min(...turns), Math.max(...turns))]
      : [];
  });
}

export function describeStraying(ahead: Forecast, cards: readonly number[]): string {
  const halts = cards.flatMap((id) => at(ahead.courses, id).strays ?? []);
  const sure = cards.every((id) => (at(ahead.courses, id).strays?.turn ?? 0) < at(ahead.doubt, id));
  return rowTexts.value.strayed(halts.length, sure, whereName(at(halts, 0).place));
}

function describeNeglect(view: Position, neglect: Neglect, { help = [] }: Option): string {
  const { neglects } = rowTexts.value;
  if (neglect.type === 'officer') return neglects.officer(partyName(view, [neglect.officer]));
  if (neglect.type === 'group') {
    // A cure may divert the officer of another class, which has a forward group too.
    const other = help.length > 0 && view.cards.find(({ group }) => group === neglect.group);
    const group = names.value.groups[neglect.group];
    return neglects.group(other ? `${group} (${names.value.kinds[other.kind]})` : group);
  }
  if (neglect.type === 'abandoned') return neglects.abandoned(neglect.cards.length);
  if ('boat' in neglect && (neglect.last ?? 0) > neglect.boat)
    return neglects.several(neglect.boat + 1, (neglect.last ?? 0) + 1);
  if ('boat' in neglect) return neglects[neglect.type](neglect.boat + 1, lastCall(view.duty, neglect.boat));
  return neglects[neglect.type];
}

/** Those who never get there, because they stand behind others. */
export function stuckFor({ forecast, outcome: { missed, jam } }: Option): number[] {
  if (!jam || !missed.includes(jam.card)) return [];
  return missed.filter((id) => at(forecast.courses, id).arrives === null);
}

/** T36: those who wait are asked again before the water comes, so their loss is no certainty. */
export function isAskedAgain(view: Position, option: Option): boolean {
  const { outcome, forecast } = option;
  return (
    isWaiting(option) &&
    outcome.lost.some((id) => (at(forecast.courses, id).lost?.turn ?? 0) > nextLitTurn(view))
  );
}

function ownTroubles(view: Position, option: Option): Maybe[] {
  const texts = rowTexts.value;
  const { order, forecast, outcome, stranded } = option;
  const { lost, strayed, missed, sure } = outcome;
  const courses = lost.map((id) => at(forecast.courses, id));
  const first = Math.min(...courses.map((course) => course.lost?.turn ?? 0));
  const flooded = lost.length > 0 && courses.every((course) => course.lost?.cause === 'flood');
  const stands = order !== null && flooded && courses.every(({ bound }) => !bound);
  const errand = order?.type === 'brief' || order?.type === 'fetch';
  const jam = outcome.jam && describeJam(view, outcome.jam);
  const stays = outcome.jam !== null && at(forecast.courses, outcome.jam.card).arrives === null;
  const stuck = outcome.arrived.length > 0 ? stuckFor(option).length : 0;
  const losses = describeLosses(forecast, lost);
  const last = Math.max(...courses.map((course) => course.lost?.turn ?? 0));
  const cutOff = option.cards.flatMap((id) => at(forecast.courses, id).cutOff ?? []);
  return [
    stays && lost.length > 0 && jam,
    lost.length + strayed.length === 0 && stuck > 0 && jam && texts.stopped(stuck, sure, jam),
    // The first clause stands beside the count of the lost, so it covers them all.
    losses.length > 1 && texts.lostInAll(lost.length, sure, first, last),
    ...(stands
      ? [errand ? texts.tooSlow(first) : texts.floodsHere(first, isAskedAgain(view, option))]
      : losses),
    stranded.length > 0 && texts.stranded(stranded.length),
    cutOff.length > 0 && texts.cutOff(Math.min(...cutOff)),
    strayed.length > 0 && describeStraying(forecast, strayed),
    lost.length + strayed.length === 0 &&
      missed.length > stuck &&
      (outcome.boat ? texts.missed(missed.length - stuck, sure) : (jam ?? texts.never)),
    !stays && jam && outcome.jam && isSure(forecast, outcome.jam.card) && texts.until(jam, outcome.jam.until),
  ];
}

function harms(view: Position, { harm }: Option): Maybe[] {
  const texts = rowTexts.value;
  const { doomed, strayed, delayed, sure } = harm;
  return [
    doomed.length > 0 && texts.dooms(partyName(view, doomed), doomed.length),
    strayed.length > 0 && texts.breaks(partyName(view, strayed), sure),
    harm.dark && texts.dark,
    delayed.length > 0 && texts.delays(partyName(view, delayed), harm.turns, sure),
  ];
}

function describeLoading(view: Position, { forecast, outcome, cards }: Option, id: number): string {
  const texts = rowTexts.value;
  const boat = at(view.boats, id);
  const seats = emptyPlainSeats(boat);
  const { duty } = forecast.end;
  // He may stand there already, with this turn's throw still to come.
  const throws = litTurns(
    duty,
    at(forecast.courses, at(cards, 0)).arrives ?? outcome.arrives ?? 0,
    lastCall(duty, id),
  );
  if (seats === 0) return texts.onlyCircle;
  if (throws < seats) return texts.tooLate;
  const station = stationOf(boat);
  const awaited = view.cards.some(
    ({ id: other, place, order, status }) =>
      other !== view.commander &&
      (place === station ||
        status === 'alone' ||
        (order !== null && 'goal' in order && order.goal === station)),
  );
  return awaited ? texts.throws(throws, seats) : texts.nobodyComes(texts.throws(throws, seats));
}

/** How many of these cards would be too many of their kind in the water (T32). */
function beyondQuota(view: Position, cards: readonly number[]): number {
  const others = view.cards.filter(({ id, place }) => place === POOP && !cards.includes(id));
  const count = (some: readonly Card[], kind: Kind): number =>
    some.filter((card) => card.kind === kind).length;
  const coming = cards.map((id) => at(view.cards, id));
  const room = (kind: Kind): number =>
    Math.max(0, (QUOTAS[SQUARES.secondCut]?.[kind] ?? 0) - count(others, kind));
  return sum(KINDS.map((kind) => (kind === 'captain' ? 0 : Math.max(0, count(coming, kind) - room(kind)))));
}

function success(view: Position, option: Option): Maybe {
  const texts = rowTexts.value;
  const { order, outcome, cards } = option;
  const { arrived, boat, sure } = outcome;
  if (isWaiting(option)) return texts.waits;
  if (order?.type === 'move') return texts.floods(floodTurn(order.to));
  if (arrived.length === 0) return null;
  if (order?.type === 'load') return describeLoading(view, option, order.boat);
  if (order?.type === 'duty' || option.intents?.some(({ does }) => does.startsWith('duty')))
    return texts.lights;
  const sought = cards.map((id) => at(view.cards, id)).filter(({ status }) => status === 'waiting');
  if (sought.length > 0 && (order?.type === 'brief' || order?.type === 'fetch'))
    return texts.reaches(
      sought.every(({ kind }) => kind === 'officer'),
      Math.min(...sought.map(({ place }) => floodTurn(place))),
    );
  const arrive = texts.arrive(arrived.length, sure, arrived.length === cards.length);
  if (boat?.mayLeave) return texts.mayLeave(arrive, boat.id + 1);
  if (boat) return texts.inTime(arrived.length, sure, arrived.length === cards.length, boat.id + 1);
  return (option.goal ?? goalOf(view, order)) === POOP && option.part !== 'mixed' && !view.setup.drill
    ? texts.atStern(arrive, beyondQuota(view, arrived), arrived.length === 1)
    : arrive;
}

export interface Consequences {
  /** To the order's own cards, the worst first. */
  readonly own: readonly string[];
  readonly others: readonly string[];
  readonly neglect: string | null;
  readonly success: string | null;
}

export function consequencesOf(view: Position, option: Option): Consequences {
  const said = (all: readonly Maybe[]): string[] => [
    ...new Set(all.filter((one): one is string => Boolean(one))),
  ];
  return {
    own: said(ownTroubles(view, option)),
    others: said(harms(view, option)),
    neglect: option.neglect ? describeNeglect(view, option.neglect, option) : null,
    success: success(view, option) || null,
  };
}

/** What happens to the cards of a warning, in one clause. */
export function describeTrouble(view: Position, ahead: Forecast, cards: readonly number[]): string {
  const lost = cards.filter((id) => fails(at(ahead.courses, id)));
  const cause = jamOf(ahead, lost);
  if (lost.length > 0)
    return [...(cause ? [describeJam(view, cause)] : []), ...describeLosses(ahead, lost)].join('; ');
  const jam = jamOf(ahead, cards) ?? jamOf(ahead, cards.slice(0, 1));
  if (!jam || cards.some((id) => at(ahead.courses, id).strays)) return describeStraying(ahead, cards);
  const stuck = describeJam(view, jam);
  return at(ahead.courses, jam.card).arrives !== null && isSure(ahead, jam.card)
    ? rowTexts.value.until(stuck, jam.until)
    : stuck;
}
