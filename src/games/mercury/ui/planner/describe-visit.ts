import { sum } from '../../../../engine/lists.ts';
import { number, signed } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import type { Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { nearerRival, percent } from '../plan/port-facts.ts';
import type { Visit } from '../plan/tour.ts';
import { dockTexts } from '../texts/dock.ts';
import { seatName } from '../texts/names.ts';
import { plannerTexts } from '../texts/planner.ts';

/** "deliver 2 · load for Havana": what a call does, with its pay, costs and chances where those matter. */
export function describeVisit(
  view: View,
  ship: Ship,
  { dot, delivered, loaded, spare, asks, fault, cash }: Visit,
): string {
  const { variant, conditions } = view.setup;
  const [texts, dock] = [plannerTexts.value, dockTexts.value];
  const paid = variant === 'business';
  const pay = sum(delivered.map(({ certificate }) => certificate.pay));
  const costs = Math.round((pay - cash) / 500) * 500;
  const rival = loaded.length > 0 && nearerRival(view, ship, dot);
  return joined(
    delivered.length > 0 && texts.deliver(delivered.length) + (paid ? `, ${signed(pay)}` : ''),
    ...(conditions.includes('dispatcher') ? delivered.map(({ onTime }) => dock.onTime(percent(onTime))) : []),
    ...loaded.map(({ to, pay: worth }) => texts.load(to) + (paid ? `, ${number(worth)}` : '')),
    spare && (asks ? texts.asks : loaded.length === 0 && texts.leaves),
    fault && texts.faults[fault],
    costs > 0 && (paid || conditions.includes('fees')) && texts.costs(costs),
    rival && dock.nearer(seatName(view.setup, rival.seat)),
  );
}
