import { at } from '../../../engine/lists.ts';
import board from './board.json' with { type: 'json' };

/**
 * A place on the chart, by number: the 30 cargo ports, the 2 havens, the junctions, then each lane's
 * plain dots. Logs hold these numbers, so the order of `board.json` is part of the edition.
 */
export type Dot = number;

export interface Port {
  readonly dot: Dot;
  readonly id: string;
  readonly en: string;
  readonly ru: string;
  readonly fee: number;
}

export interface Lane {
  /** From one end to the other, both included. */
  readonly dots: readonly Dot[];
}

/** The ports, havens and junctions, whose index is their dot. */
export const NAMED_DOTS: readonly {
  readonly id: string;
  readonly lat: number;
  readonly lon: number;
  readonly surprise?: number;
  readonly canalFee?: number;
}[] = [...board.ports, ...board.havens, ...board.junctions];

/** Havens included: they are ports with no cargo and no fee (M1). */
export const PORTS: readonly Port[] = [...board.ports, ...board.havens].map((port, dot) => ({
  dot,
  id: port.id,
  en: port.en,
  ru: port.ru,
  fee: board.ports[dot]?.fee ?? 0,
}));

export const CARGO_PORTS: readonly Port[] = PORTS.slice(0, board.ports.length);

const dotsById = new Map(NAMED_DOTS.map((named, dot) => [named.id, dot]));

export function dotNamed(id: string): Dot {
  const dot = dotsById.get(id);
  if (dot === undefined) throw new RangeError(`No port or junction is named ${id}`);
  return dot;
}

const neighbours: Dot[][] = NAMED_DOTS.map(() => []);

export const LANES: readonly Lane[] = board.lanes.map(({ from, to, steps }) => {
  const plain = Array.from({ length: steps - 1 }, () => neighbours.push([]) - 1);
  const dots = [dotNamed(from), ...plain, dotNamed(to)];
  for (let step = 1; step <= steps; step++) {
    at(neighbours, at(dots, step - 1)).push(at(dots, step));
    at(neighbours, at(dots, step)).push(at(dots, step - 1));
  }
  return { dots };
});

export const NEIGHBOURS: readonly (readonly Dot[])[] = neighbours;

export const DOT_COUNT: number = neighbours.length;

export function isPort(dot: Dot): boolean {
  return dot >= 0 && dot < PORTS.length;
}

/** The number on a yellow dot, or 0. */
export function surpriseAt(dot: Dot): number {
  return NAMED_DOTS[dot]?.surprise ?? 0;
}

export function canalFeeAt(dot: Dot): number {
  return NAMED_DOTS[dot]?.canalFee ?? 0;
}

const distances: Uint8Array[] = [];

function measureFrom(start: Dot): Uint8Array {
  const found = new Uint8Array(DOT_COUNT);
  const queue = [start];
  for (const dot of queue) {
    for (const next of at(NEIGHBOURS, dot)) {
      if (next === start || found[next] !== 0) continue;
      found[next] = at(found, dot) + 1;
      queue.push(next);
    }
  }
  return found;
}

/** The fewest steps between two dots. */
export function distance(from: Dot, to: Dot): number {
  distances[to] ??= measureFrom(to);
  return at(distances[to], from);
}
