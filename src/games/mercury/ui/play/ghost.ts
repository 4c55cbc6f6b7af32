import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { replay } from '../../../../engine/match.ts';
import { readSave } from '../../../../storage/reading.ts';
import type { Save } from '../../../../storage/save.ts';
import { afterPaint } from '../../../../ui/kit/after-paint.ts';
import { personalBest } from '../../../../ui/results/history.ts';
import { settings } from '../../../../ui/settings.ts';
import { think } from '../think.ts';
import type { Bridge } from './bridge.ts';
import { leadOver, type Track, trackOf, withFix } from './pace.ts';

export type GhostSource = 'par' | 'best' | 'rival';

export interface Ghost {
  readonly source: GhostSource;
  /** In moves, negative when behind. */
  readonly lead: number;
  /** Where its ships are. Empty while that would give away the dice or the expert's tour. */
  readonly ships: readonly number[];
}

interface Run {
  readonly source: GhostSource;
  readonly track: Track;
  readonly sameDice: boolean;
}

/** Keeps two replays out of one task, which a sailing ship would feel. */
function nextFrame(): Promise<void> {
  return new Promise(afterPaint);
}

async function findRun({ session }: Bridge, wanted: 'par' | 'best'): Promise<Run | null> {
  const { rules, setup, seed } = session.match.peek();
  const save = session.save.peek();
  const run = (source: GhostSource, other: Pick<Save, 'setup' | 'seed' | 'actions'>): Run | null => {
    const checked = rules.readSetup(other.setup);
    return checked.ok
      ? {
          source,
          track: trackOf(rules, checked.value, other.seed, other.actions),
          sameDice: other.seed === seed,
        }
      : null;
  };
  if (wanted === 'best') {
    const best = await personalBest(save.game, save.summary.category, save.id);
    const read = best?.edition === save.edition ? await readSave(best.id) : null;
    return read?.ok ? run('best', read.save) : null;
  }
  if (save.rival) return run('rival', { setup, seed, actions: save.rival.actions });
  const actions = await think('par', { edition: rules.edition, setup, seed });
  const played = replay(rules, setup, seed, actions);
  await nextFrame();
  if (played.ok && !session.save.peek().par) session.change({ par: rules.summary(played.match.state) });
  await nextFrame();
  return run('par', { setup, seed, actions });
}

/** The run being raced, once it is known. A challenge's sender takes the place of par. */
export function useGhost(bridge: Bridge): ReadonlySignal<Ghost | null> {
  const { save, match } = bridge.session;
  const found = useSignal<Run | null>(null);
  const moves = useComputed(() => save.value.summary.turn);
  const practice = useComputed(() => save.value.practice);
  const wanted = useComputed(() => {
    const guided = typeof bridge.note('guide').value === 'number';
    return save.peek().summary.solo && moves.value > 0 && !guided ? settings.value.ghost : 'off';
  });

  useSignalEffect(() => {
    const source = wanted.value;
    let current = true;
    found.value = null;
    // A run is whole without its ghost, so a failure here is let go.
    if (source !== 'off') {
      findRun(bridge, source).then(
        (run) => {
          if (current) found.value = run;
        },
        () => {},
      );
    }
    return () => {
      current = false;
    };
  });

  // The run is replayed once and then followed, since a replay at each delivery would stall a long one.
  const own = useRef<{ track: Track; actions: number } | null>(null);
  function ownTrack(): Track {
    const { rules, setup, seed, actions, state } = match.value;
    const known = own.current;
    const followed = known && actions.length >= known.actions;
    own.current = {
      track: followed ? withFix(known.track, state) : trackOf(rules, setup, seed, actions),
      actions: actions.length,
    };
    return own.current.track;
  }

  return useComputed(() => {
    const run = found.value;
    if (!run || run.track.length === 0) {
      own.current = null;
      return null;
    }
    const position = run.track.findLast((fix) => fix.moves <= moves.value) ?? at(run.track, 0);
    return {
      source: run.source,
      lead: leadOver(run.track, ownTrack(), moves.value),
      ships: run.sameDice && !practice.value ? [] : position.ships,
    };
  });
}
