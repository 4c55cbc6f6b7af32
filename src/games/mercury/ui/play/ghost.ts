import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';

import { readSave } from '../../../../storage/reading.ts';

import { personalBest } from '../../../../ui/results/history.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { fixAfter, follow, leadOver, type Run, type Track } from '../../bots/track.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { ghostSetting } from '../settings.ts';
import { think } from '../think.ts';

export type GhostSource = 'par' | 'best' | 'rival';

export interface Ghost {
  readonly source: GhostSource;
  /** In moves, negative when behind. */
  readonly lead: number;
  /** Where its ships are. Empty while that would give away the dice or the expert's tour. */
  readonly ships: readonly number[];
}

interface Rival {
  readonly source: GhostSource;
  readonly track: Track;
  readonly sameDice: boolean;
}

async function findRun(session: Session<Mercury>, source: GhostSource): Promise<Run | null> {
  const { rules, setup, seed } = session.match.peek();
  const save = session.save.peek();
  if (source !== 'best') {
    const actions = save.rival?.actions ?? (await think('par', { edition: rules.edition, setup, seed }));
    return { setup, seed, actions };
  }
  const best = await personalBest(save.game, save.summary.category, save.id);
  const read = best?.edition === save.edition ? await readSave(best.id) : null;
  const checked = read?.ok ? rules.readSetup(read.save.setup) : null;
  return read?.ok && checked?.ok ? { ...read.save, setup: checked.value } : null;
}

/** The replay is the worker's, since a sailing ship would feel it. */
async function findRival(session: Session<Mercury>, wanted: 'par' | 'best'): Promise<Rival | null> {
  const source = wanted === 'par' && session.save.peek().rival ? 'rival' : wanted;
  const run = await findRun(session, source);
  if (!run) return null;
  const { track, summary } = await think('follow', run);
  if (source === 'par' && !session.save.peek().par) session.change({ par: summary });
  return { source, track, sameDice: run.seed === session.match.peek().seed };
}

/** The run being raced, once it is known. A challenge's sender takes the place of par. */
export function useGhost(session: Session<Mercury>): ReadonlySignal<Ghost | null> {
  const { save, match } = session;
  const found = useSignal<Rival | null>(null);
  // The player's run is replayed once and then followed, since a replay at each delivery would stall a long one.
  const own = useRef<{ track: Track; actions: number } | null>(null);
  const moves = useComputed(() => save.value.summary.turn);
  const practice = useComputed(() => save.value.practice);
  const wanted = useComputed(() => {
    const guided = typeof save.value.notes.guide === 'number';
    return save.peek().summary.solo && moves.value > 0 && !guided ? ghostSetting.chosen.value : 'off';
  });

  useSignalEffect(() => {
    const source = wanted.value;
    let current = true;
    found.value = null;
    async function find(chosen: 'par' | 'best'): Promise<void> {
      const rival = await findRival(session, chosen);
      const { setup, seed, actions } = match.peek();
      const { track } = await think('follow', { setup, seed, actions });
      if (!current) return;
      own.current = { track, actions: actions.length };
      found.value = rival;
    }
    // A run is whole without its ghost, so a failure here is let go.
    if (source !== 'off') find(source).catch(() => {});
    return () => {
      current = false;
    };
  });

  function ownTrack(): Track {
    const { actions, state } = match.value;
    const known = own.current;
    const followed = known && actions.length >= known.actions;
    own.current = {
      track: followed ? [...known.track, fixAfter(known.track, state)] : follow(match.value).track,
      actions: actions.length,
    };
    return own.current.track;
  }

  return useComputed(() => {
    const run = found.value;
    if (!run || run.track.length === 0) return null;
    const position = run.track.findLast((fix) => fix.moves <= moves.value) ?? at(run.track, 0);
    return {
      source: run.source,
      lead: leadOver(run.track, ownTrack(), moves.value),
      ships: run.sameDice && !practice.value ? [] : position.ships,
    };
  });
}
