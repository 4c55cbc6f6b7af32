import { at } from '../../engine/lists.ts';
import { diceOf, isOwn } from '../attempts.ts';
import { causeOf, type FailureCause } from '../failure.ts';
import { grouped } from '../grouped.ts';
import { inBatches, listSaves, readSaves } from '../reading.ts';
import type { Save, SaveHeader } from '../save.ts';
import { listTraces } from '../traces.ts';
import { restore } from '../writing.ts';
import type { OnProgress } from './check-run.ts';
import { keepDice } from './keep-dice.ts';
import { contains, familyOf, type MergedGame, type Owner, planMerge, type Relatives } from './merge.ts';
import type { Export } from './read.ts';

/** The part of a file that goes into storage. */
export type Games = Pick<Export, 'kind' | 'saves' | 'traces'>;

/** `disown` is someone else's, and also takes back an earlier import of the file as Mine. */
export type OwnerAnswer = Owner | 'disown';

export interface Imported {
  /** The ids under which games were written. */
  readonly stored: readonly string[];
  /** Set if storage gave out part of the way. The games written before that are whole. */
  readonly failure: FailureCause | null;
}

/** The stored copies of a file's games, and the runs on the same dice. */
export async function readRelatives({ saves, traces }: Games): Promise<Relatives> {
  const incoming = [...saves, ...traces];
  const families = new Set(incoming.map(({ id }) => familyOf(id)));
  const dice = new Set(incoming.map(diceOf));
  const isRelated = (run: SaveHeader): boolean => families.has(familyOf(run.id)) || dice.has(diceOf(run));
  const [{ headers, unreadable }, storedTraces] = await Promise.all([listSaves(), listTraces()]);
  const ids = headers.filter(isRelated).map(({ id }) => id);
  const reads = await readSaves(ids);
  return {
    entries: [
      ...storedTraces.filter(isRelated).map((save) => ({ save, deleted: true, baseRevision: 0 })),
      ...reads.flatMap((read) =>
        read.ok ? { save: read.save, deleted: false, baseRevision: read.revision } : [],
      ),
    ],
    unreadable: [...unreadable.map(({ id }) => id), ...ids.filter((_, index) => !at(reads, index).ok)],
  };
}

/** A backup is taken for the player's own, and so is a game that they have, or had, as their own. */
export function likelyOwner({ kind, saves }: Games, { entries }: Relatives): Owner {
  const families = new Set(saves.map(({ id }) => familyOf(id)));
  const known = entries.some(({ save }) => isOwn(save) && families.has(familyOf(save.id)));
  return kind === 'backup' || known ? 'mine' : 'theirs';
}

/** The file's own games and traces that count as the player's here, and were played no further. */
export function disowned({ saves, traces }: Games, { entries }: Relatives): MergedGame[] {
  const families = grouped([...saves, ...traces].filter(isOwn), ({ id }) => familyOf(id));
  return entries
    .filter(
      ({ save }) => isOwn(save) && families.get(familyOf(save.id))?.some((each) => contains(each, save)),
    )
    .map((here) => ({ ...here, effect: 'disowned', save: { ...here.save, origin: 'imported' } }));
}

/** What importing would do, one change for each game it touches, the last played first. */
export function planImport(file: Games, answer: OwnerAnswer, relatives: Relatives): MergedGame[] {
  const { kind, saves, traces } = file;
  const owner = answer === 'mine' ? answer : 'theirs';
  const now = Date.now();
  function owned(save: Save): Save {
    // A backup has other people's games in it too, and they stay so.
    const mine = kind === 'backup' || isOwn(save) ? save.origin : save.day ? 'daily' : 'own';
    // Another device's wrong clock must not hold the top of the list for ever.
    return {
      ...save,
      origin: owner === 'mine' ? mine : 'imported',
      updatedAt: Math.min(save.updatedAt, now),
    };
  }
  const incoming = [
    ...saves.map((save) => ({ save: owned(save), deleted: false })),
    ...(owner === 'mine' ? traces : []).map((save) => ({ save, deleted: true })),
  ];
  const changes = [
    ...keepDice(planMerge(incoming, relatives, owner), relatives),
    ...(answer === 'disown' ? disowned(file, relatives) : []),
  ];
  return [...new Map(changes.map((change) => [change.save.id, change])).values()].sort(
    (first, second) => second.save.updatedAt - first.save.updatedAt,
  );
}

/** Plans afresh from what is stored now, and again if another tab wrote one of the games meanwhile. */
export async function storeImport(
  file: Games,
  answer: OwnerAnswer,
  onProgress?: OnProgress,
): Promise<Imported> {
  const stored: string[] = [];
  try {
    for (let refused = true; refused; ) {
      const plan = planImport(file, answer, await readRelatives(file));
      const changes = plan.filter(({ effect }) => effect !== 'unchanged');
      let done = 0;
      const answers = await inBatches(changes, async (batch) => {
        const written = await restore(batch);
        for (const [index, { save, deleted, effect }] of batch.entries()) {
          if (at(written, index).ok && !deleted && effect !== 'reordered') stored.push(save.id);
        }
        done += batch.length;
        await onProgress?.(done, changes.length);
        return written;
      });
      refused = answers.some(({ ok }) => !ok);
    }
    return { stored, failure: null };
  } catch (error) {
    return { stored, failure: causeOf(error) };
  }
}
