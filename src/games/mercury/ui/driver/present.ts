import type { CueName } from '../../../../ui/loop/driver.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import { seatOf } from '../texts/events.ts';

/** Milliseconds. A move takes longer the further it goes, up to 300. */
const GLIDE_START = 120;
const GLIDE_PER_DOT = 30;
const READING_PAUSE = 300;
const STAMP_PAUSE = 600;

/** The first that fits is felt and heard. */
const CUES = [
  ['delivered', 'success'],
  ['surprise', 'trouble'],
  ['loaded', 'load'],
  ['thrown', 'die'],
] as const;

export function peopleIn({ setup }: Pick<View, 'setup'>): number {
  return setup.seats.filter(({ captain }) => !captain).length;
}

export function glideMilliseconds(path: readonly number[]): number {
  return GLIDE_START + GLIDE_PER_DOT * (path.length - 1);
}

export function present(events: readonly GameEvent[], view: View): { milliseconds: number; cue?: CueName } {
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  const own = events.filter((event) => !view.setup.seats[seatOf(view.setup, event) ?? 0]?.captain);
  const cue = CUES.find(([type]) => own.some((event) => event.type === type))?.[1];
  const handedOver = peopleIn(view) > 1 && own.some(({ type }) => type === 'turn');
  const sailed = events.find((event) => event.type === 'sailed');
  // People in company watch the die fall, and the camera waits for the stamp before it leaves for a rival.
  const watched = peopleIn(view) > 1 && cue === 'die';
  const stamped = has('delivered') && has('turn') && view.setup.seats.length > 1;
  const worthReading = watched || has('surprise') || has('ended') || (has('missed') && !has('thrown'));
  const pause = stamped ? STAMP_PAUSE : worthReading ? READING_PAUSE : 0;
  return {
    milliseconds: (sailed ? glideMilliseconds(sailed.path) : 0) + pause,
    cue: cue ?? (handedOver ? 'turn' : undefined),
  };
}
