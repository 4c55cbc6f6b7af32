import { at, sum } from '../../../../engine/lists.ts';
import { signed } from '../../../../ui/language/numbers.ts';
import type { GameEvent } from '../../rules/events.ts';
import { certificateCount, isSolo } from '../../rules/setup.ts';
import type { Table } from '../../rules/state.ts';
import type { ChartFlourish } from '../chart/props.ts';
import { rivalTexts } from '../texts/rivals.ts';

/** A delivery is stamped with what the variant is about: the pay, or the count. `table` is the one after it. */
export function stampOf(
  { setup, ships, players }: Table,
  events: readonly GameEvent[],
): ChartFlourish | null {
  const delivered = events.filter((event) => event.type === 'delivered');
  if (!delivered[0]) return null;
  const dot = delivered[0].certificate.to;
  if (setup.variant === 'business')
    return { dot, text: signed(sum(delivered.map(({ certificate }) => certificate.pay))) };
  const texts = rivalTexts.value;
  if (!delivered.some(({ counted }) => counted)) return { dot, text: texts.lateStamp };
  const { counted } = at(players, at(ships, delivered[0].ship).seat);
  return { dot, text: isSolo(setup) ? `${counted} / ${certificateCount(setup)}` : texts.nth(counted) };
}
