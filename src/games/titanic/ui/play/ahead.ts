import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { at } from '../../../../engine/lists.ts';
import { type Forecast, forecast, horizonOf } from '../../bots/forecast.ts';
import { SQUARES } from '../../data/night.ts';
import type { Position } from '../../rules/state.ts';
import { lookAhead, presentForecast } from '../driver/rows.ts';
import { type Night, situationOf } from '../driver/types.ts';

/** More cells than this would be too narrow for a thumb. */
const MOST_AHEAD = 11;

/** The coming turns under the present orders and the chosen row, as the strip, the status and the board share them. */
export interface Ahead {
  readonly forecast: ReadonlySignal<Forecast>;
  /** The last turn on the strip. */
  readonly until: ReadonlySignal<number>;
  /** The turn under the finger, or null for the board as it is. */
  readonly turn: Signal<number | null>;
  readonly frame: ReadonlySignal<Position | null>;
}

export function createAhead(play: Night): Ahead {
  const { view, chosen } = play;
  const turn = signal<number | null>(null);
  const whole = computed(() =>
    chosen.value ? lookAhead(view.value, chosen.value) : presentForecast(situationOf(play)),
  );
  // The strip grows to take in the end of the chosen order.
  const until = computed(() => {
    const ends = (chosen.value?.cards ?? [])
      .map((id) => at(whole.value.courses, id))
      .map(({ arrives, lost }) => arrives ?? lost?.turn ?? 0);
    const now = view.value.turn;
    return Math.min(SQUARES.sinking - 1, now + MOST_AHEAD, Math.max(horizonOf(view.value), ...ends));
  });
  const frames = computed(() => {
    const orders = chosen.value?.orders ?? { actions: [], intents: play.notes.value.intents };
    return forecast(view.value, orders, { watched: [], least: until.value, framed: true }).frames;
  });
  const frame = computed(() =>
    turn.value === null ? null : (frames.value.find((one) => one.turn === turn.value) ?? null),
  );
  return { forecast: whole, until, turn, frame };
}
