import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { replay } from '../../../../engine/match.ts';
import { readSave } from '../../../../storage/reading.ts';
import type { Save } from '../../../../storage/save.ts';
import { personalBest } from '../../../../ui/results/history.ts';
import { settings } from '../../../../ui/settings.ts';
import { think } from '../think.ts';
import type { Bridge } from './bridge.ts';
import { leadOver, type Track, trackOf } from './pace.ts';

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
  if (played.ok && !session.save.peek().par) session.change({ par: rules.summary(played.match.state) });
  return run('par', { setup, seed, actions });
}

/** The run being raced, once it is known. A challenge's sender takes the place of par. */
export function useGhost(bridge: Bridge): Ghost | null {
  const { summary, practice } = bridge.session.save.value;
  const guided = typeof bridge.note('guide').value === 'number';
  const wanted = summary.solo && summary.turn > 0 && !guided ? settings.value.ghost : 'off';
  const found = useSignal<Run | null>(null);

  useEffect(() => {
    let current = true;
    found.value = null;
    if (wanted !== 'off') {
      // A run is whole without its ghost.
      findRun(bridge, wanted).then(
        (run) => {
          if (current) found.value = run;
        },
        () => {},
      );
    }
    return () => {
      current = false;
    };
  }, [wanted]);

  const run = found.value;
  const own = useMemo(() => {
    const { rules, setup, seed, actions } = bridge.session.match.peek();
    return run && trackOf(rules, setup, seed, actions);
  }, [run, summary.achieved]);
  if (!run || !own || run.track.length === 0) return null;
  const position = run.track.findLast(({ moves }) => moves <= summary.turn) ?? at(run.track, 0);
  return {
    source: run.source,
    lead: leadOver(run.track, own, summary.turn),
    ships: run.sameDice && !practice ? [] : position.ships,
  };
}
