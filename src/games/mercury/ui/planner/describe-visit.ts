import { sum } from '../../../../engine/lists.ts';
import { number, signed } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import type { Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { nearerRival, percent } from '../plan/port-facts.ts';
import type { Tour, Visit } from '../plan/tour.ts';
import { dockTexts } from '../texts/dock.ts';
import { seatName } from '../texts/names.ts';
import { plannerTexts } from '../texts/planner.ts';

/** "deliver 2 · load for Havana": what a call does, with its pay and chances where those matter. */
export function describeVisit(
  view: View,
  ship: Ship,
  { dot, delivered, loaded, spare, asks, fault, call }: Visit,
): string {
  const { variant, conditions } = view.setup;
  const [texts, dock] = [plannerTexts.value, dockTexts.value];
  const paid = variant === 'business';
  const pay = sum(delivered.map(({ certificate }) => certificate.pay));
  const rival = loaded.length > 0 && nearerRival(view, ship, dot);
  return joined(
    delivered.length > 0 && texts.deliver(delivered.length) + (paid ? `, ${signed(pay)}` : ''),
    ...(conditions.includes('dispatcher') ? delivered.map(({ onTime }) => dock.onTime(percent(onTime))) : []),
    ...loaded.map(({ to, pay: worth }) => texts.load(to) + (paid ? `, ${number(worth)}` : '')),
    spare &&
      (asks
        ? call.loads.length > loaded.length
          ? texts.loadIfThere
          : texts.asks
        : loaded.length === 0 && texts.leaves),
    fault && texts.faults[fault],
    rival && dock.nearer(seatName(view.setup, rival.seat)),
  );
}

/** The fees, losses and fines expected on the way, where cash matters. */
export function costsOf({ setup }: View, { delivered, cash }: Visit): string | null {
  const costs = Math.round((sum(delivered.map(({ certificate }) => certificate.pay)) - cash) / 500) * 500;
  return costs > 0 && (setup.variant === 'business' || setup.conditions.includes('fees'))
    ? `≈\u00a0${signed(-costs)}`
    : null;
}

/** Calls are counted from the next one. The present call is "here". */
export function callNumber({ ship, visits }: Tour, index: number): string {
  const present = visits[0]?.dot === ship.at ? 1 : 0;
  return index < present ? plannerTexts.value.here : String(index + 1 - present);
}
