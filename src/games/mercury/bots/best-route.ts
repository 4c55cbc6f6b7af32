import { at, lowest, range } from '../../../engine/lists.ts';
import { type Dot, PORTS } from '../data/board.ts';
import type { Job } from '../data/voyages.ts';
import { expectedMoves, MOST_JOBS } from '../rules/voyage.ts';

/** A ship in port, as one number: her port, then a bit for each job waiting, then one for each aboard. */
export type Stage = number;

const JOB_BITS = 2 ** MOST_JOBS - 1;

export function stageOf(port: Dot, waiting: number, aboard: number): Stage {
  return (((port << MOST_JOBS) | waiting) << MOST_JOBS) | aboard;
}

export const portAt = (stage: Stage): Dot => stage >> (2 * MOST_JOBS);
export const waitingAt = (stage: Stage): number => (stage >> MOST_JOBS) & JOB_BITS;

export function firstStage(start: Dot, jobs: readonly Job[]): Stage {
  return stageOf(start, 2 ** jobs.length - 1, 0);
}

/** Where one loading, or one port's deliveries, can lead. Entering a port delivers all that is aboard for it. */
export function stagesAfter(jobs: readonly Job[]): (stage: Stage) => Stage[] {
  const due = new Int32Array(PORTS.length);
  for (const [job, [, to]] of jobs.entries()) due[to] = at(due, to) | (1 << job);
  return (stage) => {
    const waiting = waitingAt(stage);
    const aboard = stage & JOB_BITS;
    // With at most one bit set, the second hold is free.
    const open = aboard & (aboard - 1) ? aboard : aboard | waiting;
    const stages: Stage[] = [];
    for (let job = 0, bit = 1; bit <= open; job++, bit <<= 1) {
      if (!(open & bit)) continue;
      const port = jobs[job]?.[aboard & bit ? 1 : 0] ?? 0;
      stages.push(stageOf(port, waiting & ~bit, (aboard & ~(due[port] ?? 0)) | (waiting & bit)));
    }
    return stages;
  };
}

export interface Search {
  /** The length of the shortest route that finishes from here. */
  rest(stage: Stage): number;
  /** The next stage of that route. */
  next(stage: Stage): Stage | undefined;
}

/** Tries every route, remembering each stage. */
export function exactSearch(jobs: readonly Job[]): Search {
  const after = stagesAfter(jobs);
  const ports = range(PORTS.length);
  const legs = ports.map((from) => ports.map((to) => expectedMoves(from, to)));
  const known = new Map<Stage, number>();
  const through = (stage: Stage, next: Stage): number =>
    (legs[portAt(stage)]?.[portAt(next)] ?? 0) + rest(next);
  function rest(stage: Stage): number {
    let length = known.get(stage);
    if (length !== undefined) return length;
    for (const next of after(stage))
      length = Math.min(length ?? Number.POSITIVE_INFINITY, through(stage, next));
    known.set(stage, length ?? 0);
    return length ?? 0;
  }
  return { rest, next: (stage) => lowest(after(stage), (next) => through(stage, next)) };
}

/** Always loads, and sails to the nearest port with work. Between equally near ones it takes the luckier. */
export function nearestFirst(start: Dot, jobs: readonly Job[]): number {
  const after = stagesAfter(jobs);
  function rest(stage: Stage): number {
    const stages = after(stage);
    const legs = stages.map((next) => expectedMoves(portAt(stage), portAt(next)));
    const leg = Math.min(...legs);
    return stages.length && leg + Math.min(...stages.filter((_, index) => legs[index] === leg).map(rest));
  }
  return rest(firstStage(start, jobs));
}
