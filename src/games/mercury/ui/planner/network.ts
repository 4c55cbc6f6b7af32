import { at, lowest } from '../../../../engine/lists.ts';
import { type Dot, distance, dotNamed } from '../../data/board.ts';

export const COLUMNS = 4;
export const ROWS = 8;

/** Row by row, in rough geography. The world wraps, so Brisbane stands across the edge from Sydney. */
export const TILES: readonly Dot[] = `
  vancouver      murmansk   st-petersburg  nakhodka
  los-angeles    rotterdam  hamburg        yokohama
  new-york       london     odessa         shanghai
  havana         marseille  novorossiysk   hong-kong
  santa-cruz     algiers    alexandria     saigon
  rio-de-janeiro dakar      kuwait         singapore
  buenos-aires   lagos      bombay         jakarta
  brisbane       durban     colombo        sydney`
  .trim()
  .split(/\s+/)
  .map(dotNamed);

export function placeOf(port: Dot): { x: number; y: number } {
  const index = TILES.indexOf(port);
  return { x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) + 0.5 };
}

/** Cargo is tinted by the part of the world that it is bound for. */
export function regionOf(port: Dot): 'americas' | 'europe' | 'south' | 'east' {
  const { x, y } = placeOf(port);
  if (x > 3 || port === dotNamed('brisbane')) return 'east';
  return x < 1 ? 'americas' : y < 4 ? 'europe' : 'south';
}

/** The way to look on the diagram for where a cargo is bound. */
export function bearing(from: Dot, to: Dot): string {
  const [start, end] = [placeOf(from), placeOf(to)];
  const across = end.x - start.x;
  if (across === 0) return end.y < start.y ? '↑' : '↓';
  // Between the edges the way lies across the Pacific.
  return across > 0 === Math.abs(across) < COLUMNS - 1 ? '→' : '←';
}

export interface Link {
  readonly ends: readonly [Dot, Dot];
  /** An SVG path, in tiles. */
  readonly path: string;
}

/** Each line's ports in order. Between two of them may stand the path that leads round other tiles. */
const LINES = [
  'st-petersburg hamburg rotterdam london marseille algiers alexandria kuwait bombay colombo H3V5.5 singapore',
  'murmansk rotterdam',
  'murmansk V0H3.5 nakhodka yokohama shanghai hong-kong saigon singapore jakarta sydney H4.2M-.2,7.5 brisbane',
  'odessa novorossiysk alexandria',
  'london new-york havana H0V1.5 los-angeles vancouver H-.2M4.2,1.5 yokohama',
  'havana santa-cruz algiers dakar lagos durban colombo',
  'santa-cruz rio-de-janeiro',
  'dakar rio-de-janeiro buenos-aires',
];

export const LINKS: readonly Link[] = LINES.flatMap((line) =>
  [...line.matchAll(/(?<![^ ])([a-z-]+) (?=(?:([A-Z]\S+) )?([a-z-]+))/g)].map(
    ([, from = '', bend = '', to = '']) => {
      const ends = [dotNamed(from), dotNamed(to)] as const;
      const [start, end] = [placeOf(ends[0]), placeOf(ends[1])];
      return { ends, path: `M${start.x},${start.y}${bend}L${end.x},${end.y}` };
    },
  ),
);

/** Sailing past a port saves going in and out of it. */
const SPUR_DOTS = 2;

/** The links that stand best for the sea way between two ports. */
export function linksBetween(from: Dot, to: Dot): readonly Link[] {
  const open = [{ port: from, length: 0, links: [] as Link[] }];
  const reached = new Set<Dot>();
  for (;;) {
    const way = lowest(
      open.filter(({ port }) => !reached.has(port)),
      ({ length }) => length,
    );
    if (!way || way.port === to) return way?.links ?? [];
    reached.add(way.port);
    for (const link of LINKS.filter(({ ends }) => ends.includes(way.port))) {
      const port = at(link.ends, link.ends[0] === way.port ? 1 : 0);
      open.push({
        port,
        length: way.length + distance(way.port, port) - SPUR_DOTS + 0.1,
        links: [...way.links, link],
      });
    }
  }
}
