import { batch } from '@preact/signals';
import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { isSolo } from '../../rules/setup.ts';
import { hintLine } from '../texts/hints.ts';
import { menuTexts } from '../texts/menu.ts';
import { think } from '../think.ts';
import type { Bridge } from './bridge.ts';
import type { Panels } from './panels.ts';
import type { Pilot } from './pilot.ts';
import { tourOf } from './plans.ts';

/** Everything that the screen's parts work with. */
export interface Controls {
  readonly bridge: Bridge;
  readonly pilot: Pilot;
  readonly panels: Panels;
}

/** The start port, diversion or landing that the main button would take. */
export function chosenDot({ stage, attention, plans }: Bridge): Dot | null {
  const now = stage.value;
  const { dot } = attention.value;
  if (now.kind === 'place') return dot ?? at(plans.value, now.ship.id).queue[0] ?? null;
  if (now.kind === 'divert') return dot ?? null;
  if (now.kind !== 'landing') return null;
  // A new course may share the dice anew, and take the chosen landing out of reach.
  return (now.options.find(({ landing }) => landing.to === dot) ?? at(now.options, 0)).landing.to;
}

export function chooseDot({ attention }: Bridge, dot: Dot): void {
  attention.value = { ...attention.peek(), dot };
}

/** With two ships, attention then moves on to one that still lacks a port. */
export function setCourse(bridge: Bridge, ship: number, port: Dot): void {
  batch(() => {
    bridge.changePlan(ship, { course: port });
    const now = bridge.stage.peek();
    bridge.attention.value = now.kind === 'course' && now.ready ? { ship } : {};
  });
}

/** Adds a port to the end of the tour, or takes it out if it is in it. */
export function toggleInQueue(bridge: Bridge, port: Dot): void {
  const { ship } = bridge.stage.peek();
  const tour = tourOfShip(bridge);
  batch(() => {
    bridge.attention.value = { ship: ship.id };
    bridge.changePlan(ship.id, {
      course: null,
      queue: tour.includes(port) ? tour.toSpliced(tour.indexOf(port), 1) : [...tour, port],
    });
  });
}

export function tourOfShip({ plans, stage }: Bridge): readonly Dot[] {
  return tourOf(at(plans.value, stage.value.ship.id));
}

export function setDeclined(bridge: Bridge, ship: number, declined: readonly number[]): void {
  if (isSolo(bridge.setup)) bridge.recent.value = [];
  bridge.changePlan(ship, { declined });
}

/** Shows the expert's line and selects his choice. The player still commits it. */
export async function showHint(bridge: Bridge): Promise<void> {
  const view = bridge.view.peek();
  bridge.hint.value = menuTexts.value.thinking;
  const { action, ship, port, reason } = await think('hint', { view });
  if (bridge.view.peek() !== view) return;
  batch(() => {
    bridge.hint.value = hintLine(reason);
    if (action.type === 'place' || action.type === 'divert') chooseDot(bridge, action.port);
    else if (ship !== null && port !== null) setCourse(bridge, ship, port);
  });
}
