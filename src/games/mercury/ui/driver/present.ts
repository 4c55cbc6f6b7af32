import type { CueName } from '../../../../ui/loop/driver.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import { seatOf } from '../texts/events.ts';

/** Milliseconds. A move takes longer the further it goes, up to 300. */
const GLIDE_START = 120;
const GLIDE_PER_DOT = 30;
const READING_PAUSE = 300;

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
  // In company there is time to see the die fall and the stamp come down.
  const shared = peopleIn(view) > 1 && (cue === 'die' || has('delivered'));
  const worthReading = shared || has('surprise') || has('ended') || (has('missed') && !has('thrown'));
  return {
    milliseconds: (sailed ? glideMilliseconds(sailed.path) : 0) + (worthReading ? READING_PAUSE : 0),
    cue: cue ?? (handedOver ? 'turn' : undefined),
  };
}
