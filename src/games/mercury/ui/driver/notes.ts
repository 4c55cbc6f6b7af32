import { at, range } from '../../../../engine/lists.ts';
import { isWholeNumber } from '../../../../engine/unchecked.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Call, MOST_CALLS, type Plan, planAfter, readPlan } from '../plan/calls.ts';

export interface Notes {
  /** One a ship. */
  readonly plans: readonly Plan[];
  readonly planning: boolean;
  /** The call that is being edited, or −1 for the ship at sea. New calls go after it, or else to the end. */
  readonly selected: number | null;
  /** The ship that the player has turned to since the last action. */
  readonly ship: number | null;
  /** The dice are shared the other way. */
  readonly swapped: boolean;
  /** The player has given up the pick that was paid for. */
  readonly pickWaived: boolean;
  /** The seats that choose each landing themselves. */
  readonly byHand: readonly number[];
  /** The guide: 0 at first, 1 after the landing by hand, and 2 once all is said. */
  readonly guide: number | null;
  /** The saved run whose tour is still to be fetched. */
  readonly tourOf: string | null;
}

export function readNotes(given: Readonly<Record<string, unknown>>, setup: Setup): Notes {
  const ships = setup.seats.length * setup.shipsEach;
  const { voyage, conditions } = setup;
  // A voyage opens on the planner, unless it is the first or its cargo is hidden. The first two are guided.
  const planned = voyage !== undefined && voyage !== 'first' && !conditions.includes('broker');
  const { plans, byHand, planning = planned, guide = ['first', 'plan'].indexOf(String(voyage)) } = given;
  return {
    plans: range(ships).map((ship) => readPlan(Array.isArray(plans) ? plans[ship] : null)),
    planning: planning === true,
    selected: isWholeNumber(given.selected, -1, MOST_CALLS) ? given.selected : null,
    ship: isWholeNumber(given.ship, 0, ships - 1) ? given.ship : null,
    swapped: given.swapped === true,
    pickWaived: given.pickWaived === true,
    // The first release stored one switch for everybody.
    byHand: range(setup.seats.length).filter((seat) =>
      Array.isArray(byHand) ? byHand.includes(seat) : byHand === true,
    ),
    guide: voyage && isWholeNumber(guide, 0, 2) ? guide : null,
    tourOf: typeof given.tourOf === 'string' ? given.tourOf : null,
  };
}

export function withCalls({ plans }: Notes, ship: number, calls: readonly Call[]): Pick<Notes, 'plans'> {
  return { plans: plans.with(ship, { calls, waits: false }) };
}

export function notesAfter(
  { plans, ship: turnedTo, pickWaived }: Notes,
  events: readonly GameEvent[],
): Partial<Notes> {
  const looked = events.some(({ type }) => type === 'looked');
  const next = plans.map((plan, ship) =>
    events.reduce((result, event) => planAfter(result, ship, event), plan),
  );
  return {
    plans: next.some((plan, ship) => plan !== at(plans, ship)) ? next : plans,
    // The broker works for the ship that the dock is on.
    ship: looked ? turnedTo : null,
    swapped: false,
    pickWaived: pickWaived && !looked,
  };
}
