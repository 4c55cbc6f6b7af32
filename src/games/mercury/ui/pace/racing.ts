import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Session } from '../../../../ui/session/session.ts';
import type { Dot } from '../../data/board.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { ghostSetting } from '../settings.ts';
import { think } from '../think.ts';
import { type GhostSource, ghostRun } from './ghosts.ts';
import { createRace, type Pace, type Race } from './race.ts';

export interface Racing {
  /** Null where no pace is shown. */
  readonly source: ReadonlySignal<GhostSource | null>;
  readonly pace: ReadonlySignal<Pace | null>;
  /** Where the ghost's ships are. Empty while that would give away the dice or the tour. */
  readonly ships: ReadonlySignal<readonly Dot[]>;
  /** Keeps the pace up to date until the result is called. */
  follow(): () => void;
}

const NO_SHIPS: readonly Dot[] = [];

/** A challenge is raced against its sender, whatever the setting. */
function sourceOf(session: Session<Mercury>): GhostSource | null {
  const { summary, rival } = session.save.value;
  if (!summary.solo || summary.finished || summary.stars !== undefined) return null;
  const chosen = ghostSetting.chosen.value;
  return rival ? 'rival' : chosen === 'off' ? null : chosen;
}

function createRacing(session: Session<Mercury>): Racing {
  const races: Partial<Record<GhostSource, Race>> = {};
  const source = computed(() => sourceOf(session));
  const race = computed(() => {
    const against = source.value;
    if (!against) return null;
    races[against] ??= createRace(
      session.match,
      () => ghostRun(session, against),
      (input) => think('split', input),
    );
    return races[against];
  });
  const pace = computed(() => race.value?.pace.value ?? null);
  const ships = computed(() => {
    const ghost = pace.value?.ghost;
    return ghost && (!ghost.sameDice || session.save.value.practice) ? ghost.ships : NO_SHIPS;
  });
  return { source, pace, ships, follow: () => effect(() => race.value?.follow()) };
}

const racings = new WeakMap<Session<Mercury>, Racing>();

/** It outlives the screen, so that a visit to the rules does not start the work again. */
export function racingOf(session: Session<Mercury>): Racing {
  const racing = racings.get(session) ?? createRacing(session);
  racings.set(session, racing);
  return racing;
}
