import { at } from '../../../../engine/lists.ts';
import { isRecord, isWholeNumber } from '../../../../engine/unchecked.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Setup } from '../../rules/setup.ts';
import type { View } from '../../rules/view.ts';
import { hasWorkAt } from './port-facts.ts';

/** A person's intentions for one ship. They are conveniences, kept beside the log. */
export interface Plan {
  /** The port chosen by card, which comes before the queue. The ship's own port means staying. */
  readonly course: Dot | null;
  readonly queue: readonly Dot[];
  /** Certificates left in the present port, so that they are not offered twice. */
  readonly declined: readonly number[];
}

export interface Notes {
  /** One a ship. */
  readonly plans: readonly Plan[];
  /** The ship that the player has turned to since the last action. */
  readonly ship: number | null;
  /** The dice are shared the other way. */
  readonly swapped: boolean;
  readonly byHand: boolean;
  /** The guided game: 0 at first, 1 after the landing by hand, and 2 once all is said. */
  readonly guide: number | null;
  /** The saved run whose tour is still to be fetched. */
  readonly tourOf: string | null;
}

const LONGEST_QUEUE = 400;

function isPortDot(value: unknown): value is Dot {
  return isWholeNumber(value, 0, PORTS.length - 1);
}

function listOf(value: unknown, fits: (item: unknown) => boolean): number[] {
  return Array.isArray(value) ? value.slice(0, LONGEST_QUEUE).filter(fits) : [];
}

function readPlans(unchecked: unknown, ships: number): Plan[] {
  return Array.from({ length: ships }, (_, ship) => {
    const given: unknown = Array.isArray(unchecked) ? unchecked[ship] : null;
    const plan = isRecord(given) ? given : {};
    return {
      course: isPortDot(plan.course) ? plan.course : null,
      queue: listOf(plan.queue, isPortDot),
      declined: listOf(plan.declined, Number.isInteger),
    };
  });
}

export function readNotes(given: Readonly<Record<string, unknown>>, setup: Setup): Notes {
  const ships = setup.seats.length * setup.shipsEach;
  return {
    plans: readPlans(given.plans, ships),
    ship: isWholeNumber(given.ship, 0, ships - 1) ? given.ship : null,
    swapped: given.swapped === true,
    byHand: given.byHand === true,
    guide: isWholeNumber(given.guide, 0, 2) ? given.guide : null,
    tourOf: typeof given.tourOf === 'string' ? given.tourOf : null,
  };
}

export function withPlan({ plans }: Notes, ship: number, changes: Partial<Plan>): Pick<Notes, 'plans'> {
  return { plans: plans.with(ship, { ...at(plans, ship), ...changes }) };
}

export function destinationOf(plan: Plan): Dot | null {
  return plan.course ?? plan.queue[0] ?? null;
}

/** The ports in the order that the ship will visit them. */
export function tourOf({ course, queue }: Plan): readonly Dot[] {
  return course === null || course === queue[0] ? queue : [course, ...queue];
}

function arrivedAt(plan: Plan, dot: Dot): Plan {
  const firstOther = plan.queue.findIndex((port) => port !== dot);
  const queue = firstOther < 0 ? [] : plan.queue.slice(firstOther);
  return { course: plan.course === dot ? null : plan.course, queue, declined: [] };
}

function planAfter(plan: Plan, ship: number, event: GameEvent, view: View): Plan {
  const own = 'ship' in event && event.ship === ship;
  switch (event.type) {
    case 'placed':
    case 'sent':
      return own ? arrivedAt(plan, event.port) : plan;
    case 'sailed': {
      const to = event.path.at(-1) ?? 0;
      return own && (tourOf(plan).includes(to) || plan.declined.length > 0) ? arrivedAt(plan, to) : plan;
    }
    case 'sunk':
      return own ? { course: null, queue: [], declined: [] } : plan;
    case 'laid-out':
      return { ...plan, course: null, declined: [] };
    case 'loaded':
    case 'reserved': {
      // Somebody has taken what the ship was sailing for, so its owner must choose again.
      const port = event.certificate.from;
      const sailing = view.ships[ship];
      const pointless = sailing && destinationOf(plan) === port && (own || !hasWorkAt(view, sailing, port));
      return pointless ? { ...arrivedAt(plan, port), declined: plan.declined } : plan;
    }
    default:
      return plan;
  }
}

/** The same list if nothing in it changes. `view` is the one after the events. */
export function plansAfter(
  plans: readonly Plan[],
  events: readonly GameEvent[],
  view: View,
): readonly Plan[] {
  const next = plans.map((plan, ship) =>
    events.reduce((result, event) => planAfter(result, ship, event, view), plan),
  );
  return next.some((plan, ship) => plan !== plans[ship]) ? next : plans;
}
