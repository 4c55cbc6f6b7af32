import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, fails } from '../../bots/forecast.ts';
import { OFFICERS } from '../../data/cards.ts';
import { POOP } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import { encode } from '../../rules/actions.ts';
import { isClass, leaderOf, officerOf } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { isPersons } from '../../rules/roles.ts';
import type { Card, Position } from '../../rules/state.ts';
import { isWalk, ownCures, sendingFor, widerCures, withCures } from './cures.ts';
import { dropped, spareThrows } from './neglect.ts';
import { briefing, loading, proposalsFor, takingDuty, withColumn } from './proposals.ts';
import { arrange, type Option, type Proposal, presentForecast, type Situation, weigh } from './rows.ts';
import type { Warning } from './warnings.ts';

function commanderOf(view: Position): Card[] {
  return view.cards.filter((card) => card.id === view.commander && isPersons(view, card));
}

function isBoatBound({ order }: Card): boolean {
  return order?.type === 'lead' && order.goal !== POOP;
}

export function reaching(view: Position, cards: readonly number[]): Proposal[] {
  const card = at(view.cards, at(cards, 0));
  const officer = isClass(card.kind) ? at(view.cards, officerOf(card.kind)) : card;
  const [sent] = officer.status === 'waiting' ? commanderOf(view) : [officer];
  // Any order to an officer releases the sailors.
  const officers = card.kind === 'officer' ? [card.id] : card.kind === 'sailor' ? OFFICERS : [];
  if (sent && officers.length > 0)
    return officers
      .flatMap((id) => briefing(view, sent, id))
      .map((one) => ({ ...one, neglect: dropped(view, sent, one.order) }));
  const { actions = [], intents } = sendingFor(view, card) ?? {};
  return actions.map((order) => ({
    order,
    actions,
    intents,
    neglect: sent && (dropped(view, sent, order) ?? (isBoatBound(sent) ? { type: 'boats' } : null)),
    // The commander is among them, so that his way is cleared too.
    cards: [
      ...(sent && sent !== officer ? withColumn(view, sent) : []),
      ...withColumn(view, officer),
      ...cards,
    ],
  }));
}

/** Sailors who have not been released take the duty as soon as the captain has given any order. */
function releasing(view: Position, sailors: readonly Card[]): Proposal[] {
  return commanderOf(view).flatMap((commander) =>
    OFFICERS.flatMap((id) => briefing(view, commander, id)).flatMap((errand) =>
      sailors
        .slice(-2)
        .map(({ id }) => ({ ...errand, intents: [{ card: id, does: encode({ type: 'duty', card: id }) }] })),
    ),
  );
}

/** The orders as they stand, as a row that cures can be added to. */
export function standing(view: Position, cards: readonly number[]): Proposal {
  const { order } = leaderOf(view, at(view.cards, at(cards, 0)));
  return { order: null, actions: [], cards, goal: order && 'goal' in order ? order.goal : undefined };
}

function candidates(situation: Situation, { reason, cards, boat, turn }: Warning): Option[] {
  const { view } = situation;
  const least = reason === 'duty' ? SQUARES.steamEngine : reason === 'danger' ? turn : undefined;
  const tried = (proposal: Proposal): Option =>
    weigh(situation, { ...proposal, least, watched: [...cards, ...(proposal.watched ?? [])] });
  const weighed = (proposals: readonly Proposal[]): Option[] => withCures(situation, proposals.map(tried));
  if (boat !== undefined)
    return weighed(commanderOf(view).flatMap((card) => loading(view, card, boat, dropped(view, card))));
  // Whoever is sent drops what he was doing, and anyone may have been counting on that.
  if (reason === 'unreached')
    return weighed(reaching(view, cards).map((one) => ({ ...one, watched: idsOf(view.cards) })));
  const leaders = [...new Set(cards.map((id) => leaderOf(view, at(view.cards, id))))];
  const party = leaders.flatMap((card) => withColumn(view, card));
  const present = party.length > 0 ? tried(standing(view, party)) : null;
  const helped = present ? [...ownCures(situation, present), ...widerCures(situation, present)] : [];
  if (reason === 'duty') {
    const sailors = view.cards.filter((card) => card.kind === 'sailor' && isPersons(view, card));
    const unreleased = sailors.filter(({ status }) => status === 'waiting');
    return [...helped, ...weighed([...takingDuty(view, sailors), ...releasing(view, unreleased)])];
  }
  // To go somewhere else cures a delay only if they would never arrive.
  const delayed = (reason === 'commander' || reason === 'jam') && present?.outcome.arrives !== null;
  const free = delayed ? [] : leaders.filter(({ status }) => status === 'free');
  const others =
    free.length > 0 ? proposalsFor(view, presentForecast(situation), free).filter(isWalk).map(tried) : [];
  return [...helped, ...others, ...others.flatMap((option) => ownCures(situation, option))];
}

/** How much of what was warned of would still happen. */
export function remains(view: Position, { reason, cards, boat }: Warning, ahead: Forecast): number {
  const courses = cards.map((id) => at(ahead.courses, id));
  if (reason === 'duty') return Number(ahead.end.duty !== 'met');
  if (boat !== undefined) {
    const serves = spareThrows(view, at(view.boats, boat), courses[0]?.arrives ?? NEVER) >= 0;
    return Number(!serves);
  }
  if (reason === 'commander' || reason === 'jam')
    return Math.max(...courses.map(({ arrives }) => arrives ?? NEVER));
  return courses.filter(
    (course) =>
      fails(course) ||
      (reason === 'straying' && course.strays) ||
      (reason === 'unreached' && course.reached === null),
  ).length;
}

const known = new WeakMap<Warning, { view: Position; cures: Option[] }>();

/** The orders that would avert or lessen what a warning tells of. */
export function curesFor(situation: Situation, warning: Warning): Option[] {
  const { view } = situation;
  const kept = known.get(warning);
  if (kept?.view === view) return kept.cures;
  const now = warning.boat === undefined ? remains(view, warning, presentForecast(situation)) : 1;
  const helpful = candidates(situation, warning).filter(
    ({ forecast }) => remains(view, warning, forecast) < now,
  );
  const cures = arrange(situation, helpful);
  known.set(warning, { view, cures });
  return cures;
}
