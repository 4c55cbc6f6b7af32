import { at, range, sum } from '../../../engine/lists.ts';
import { isRecord, isWholeNumber } from '../../../engine/unchecked.ts';
import { CARGO_PORTS, type Dot, distance, dotNamed } from '../data/board.ts';
import { type Certificate, certificateId } from '../data/certificates.ts';
import { type Job, type RouteProblem, VOYAGES, type Voyage } from '../data/voyages.ts';
import type { Setup } from './setup.ts';
import type { Table } from './state.ts';

export const MOST_JOBS = 12;
/** The daily run's certificates from Monday to Saturday. */
export const SHORT_SIZES: readonly number[] = [6, 7, 8, 9, 10, 12];
/** In moves. A route this close to the best counts as the best. */
const AS_GOOD = 0.5;
export const TWO_STARS = 1.1;

const isCargoPort = (value: unknown): value is Dot => isWholeNumber(value, 0, CARGO_PORTS.length - 1);

export function readRouteProblem(unchecked: unknown): RouteProblem | null {
  if (!isRecord(unchecked) || !Array.isArray(unchecked.jobs)) return null;
  const { start, best } = unchecked;
  const jobs = unchecked.jobs.filter(
    (job): job is Job =>
      Array.isArray(job) && job.length === 2 && job.every(isCargoPort) && job[0] !== job[1],
  );
  const whole = new Set(jobs.map(([from]) => from)).size === unchecked.jobs.length;
  if (!whole || !isWholeNumber(jobs.length, 1, MOST_JOBS) || !isCargoPort(start)) return null;
  return typeof best === 'number' && best > 0 && best < 1000 ? { start, jobs, best } : null;
}

export function voyageOf({ voyage }: Setup): Voyage | undefined {
  return typeof voyage === 'string' ? VOYAGES.get(voyage) : voyage;
}

/** The proved best, where stars judge the route. */
export function bestOf(setup: Setup): number | null {
  return voyageOf(setup)?.best || null;
}

/** Ship by ship. */
export function startPorts({ start, teaching }: Voyage): Dot[] {
  const other = teaching?.sister ?? teaching?.rival;
  return other ? [start, dotNamed(other)] : [start];
}

/** The colours in play take turns, and pay and term follow the distance as in the book. */
export function voyageCertificates({ jobs }: Voyage, { colours }: Setup): Certificate[] {
  return jobs.map(([from, to], index) => {
    const [colour, dots] = [at(colours, index % colours.length), distance(from, to)];
    const pay = Math.round((dots * 23) / 10) * 1000;
    return { id: certificateId(colour, from), colour, from, to, pay, term: Math.ceil(dots / 3) + 1 };
  });
}

const movesByDots = [0];

/** With no conditions the best steering keeps to a shortest way, so only its length matters. */
export function expectedMoves(from: Dot, to: Dot): number {
  const dots = distance(from, to);
  while (movesByDots.length <= dots) movesByDots.push(1 + sum(movesByDots.slice(-6)) / 6);
  return at(movesByDots, dots);
}

/** The expected moves of calling at these ports in order. */
export function routeLength(ports: readonly Dot[]): number {
  return sum(range(ports.length - 1).map((leg) => expectedMoves(at(ports, leg), at(ports, leg + 1))));
}

export function routeStars(length: number, best: number): number {
  return length <= best + AS_GOOD ? 3 : length <= best * TWO_STARS ? 2 : 1;
}

/** None until the work is done. Alone, a certificate that did not count leaves one. */
export function starsOf({ ending, calls, players }: Table, { best, jobs, teaching }: Voyage): number {
  if (ending !== 'no-cargo' && ending !== 'target') return 0;
  if (!teaching) return routeStars(routeLength(calls), best);
  const { moves, counted } = at(players, 0);
  const whole = ending === 'target' || counted === jobs.length;
  return (
    1 + teaching.captains.filter((mark) => (teaching.rival ? counted >= mark : whole && moves <= mark)).length
  );
}
