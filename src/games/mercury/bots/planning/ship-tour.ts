import { at } from '../../../../engine/lists.ts';
import { HOLDS } from '../../rules/state.ts';
import { isTimed, type JobStop, lateness, NONE, PLACES, type Problem, placeOf, startOf } from './problem.ts';

/** Where a job fits best into a route, and what it adds. Gap n lies before the route's nth stop. */
export interface Fit {
  moves: number;
  late: number;
  loadGap: number;
  deliveryGap: number;
}

/** One ship's stops in order, with what annealing needs to know of each gap between them. */
export class ShipTour {
  readonly stops: Int16Array;
  length = 0;
  moves = 0;
  late = 0;
  private readonly problem: Problem;
  private readonly ship: number;
  private readonly timed: boolean;
  private readonly stopPlaces: Uint8Array;
  /** By gap: the place last called at, the moves until then, the holds in use, and the sum of their jobs. */
  private readonly places: Uint8Array;
  private readonly times: Float64Array;
  private readonly loads: Int8Array;
  private readonly aboard: Int16Array;
  /** By job: the moves that it spends aboard. */
  private readonly spells: Float64Array;

  constructor(problem: Problem, ship: number) {
    const size = problem.jobs.length * 2 + 1;
    this.problem = problem;
    this.ship = ship;
    this.timed = isTimed(problem);
    this.stopPlaces = Uint8Array.from(problem.jobs.flatMap((job) => [placeOf(job, 0), placeOf(job, 1)]));
    this.stops = new Int16Array(size);
    this.places = new Uint8Array(size);
    this.times = new Float64Array(size);
    this.loads = new Int8Array(size);
    this.aboard = new Int16Array(size);
    this.spells = new Float64Array(size);
  }

  list(): JobStop[] {
    const stops: JobStop[] = [];
    for (let index = 0; index < this.length; index++) stops.push(this.stops[index] ?? 0);
    return stops;
  }

  carries(job: number): boolean {
    const index = this.stops.indexOf(job * 2 + 1);
    return index >= 0 && index < this.length;
  }

  firstPlace(): number {
    return this.length > 0 ? (this.places[1] ?? NONE) : NONE;
  }

  /** Becomes these stops, without those of the jobs marked. */
  reset(stops: readonly JobStop[], removed: Uint8Array): void {
    let length = 0;
    for (const stop of stops) if (!removed[stop >> 1]) this.stops[length++] = stop;
    this.length = length;
    this.measure();
  }

  private measure(): void {
    const { stops, places, times, loads, stopPlaces, length } = this;
    const { costs, waits } = this.problem;
    let place = startOf(this.ship);
    let moves = waits[this.ship] ?? 0;
    places[0] = place;
    times[0] = moves;
    for (let index = 0; index < length; index++) {
      const next = stopPlaces[stops[index] ?? 0] ?? 0;
      moves += costs[place * PLACES + next] ?? 0;
      place = next;
      places[index + 1] = place;
      times[index + 1] = moves;
    }
    // Backwards, since a ship ends empty but may start loaded.
    loads[length] = 0;
    for (let index = length - 1, load = 0; index >= 0; index--) {
      load += ((stops[index] ?? 0) & 1) * 2 - 1;
      loads[index] = load;
    }
    this.moves = moves;
    if (this.timed) this.measureLateness();
  }

  private measureLateness(): void {
    const { stops, times, aboard, spells, length, problem } = this;
    aboard[length] = 0;
    for (let index = length - 1; index >= 0; index--) {
      const stop = stops[index] ?? 0;
      const job = stop >> 1;
      const time = times[index + 1] ?? 0;
      spells[job] = stop & 1 ? time : (spells[job] ?? 0) - time;
      aboard[index] = (aboard[index + 1] ?? 0) + (stop & 1 ? job : -job);
    }
    this.late = 0;
    for (let index = 0; index < length; index++) {
      const stop = stops[index] ?? 0;
      if (stop & 1) this.late += lateness(problem, at(problem.jobs, stop >> 1).term, spells[stop >> 1] ?? 0);
    }
  }

  /** What a delay in a gap costs the one certificate aboard there. */
  private delayCost(gap: number, delay: number): number {
    if (this.loads[gap] !== 1) return 0;
    const job = this.aboard[gap] ?? 0;
    const { term } = at(this.problem.jobs, job);
    const spell = this.spells[job] ?? 0;
    return lateness(this.problem, term, spell + delay) - lateness(this.problem, term, spell);
  }

  bestFit(index: number): Fit {
    const { places, times, loads, length, timed, problem } = this;
    const { costs } = problem;
    const { from, to, term, carrier } = at(problem.jobs, index);
    const best = { moves: Number.POSITIVE_INFINITY, late: 0, loadGap: 0, deliveryGap: 0 };
    const waiting = carrier === NONE;
    for (let loadGap = 0; loadGap <= (waiting ? length : 0); loadGap++) {
      if (waiting && (loads[loadGap] ?? 0) >= HOLDS) continue;
      const before = places[loadGap] ?? 0;
      const source = waiting ? from : before;
      const approach = waiting ? (costs[before * PLACES + from] ?? 0) : 0;
      const loaded = waiting ? (times[loadGap] ?? 0) + approach : 0;
      const detour = approach + this.rejoining(source, loadGap);
      if (detour >= best.moves + best.late) continue;
      for (let gap = loadGap; gap <= length && (loads[gap] ?? 0) < HOLDS; gap++) {
        const atOnce = gap === loadGap;
        const leg = costs[(atOnce ? source : (places[gap] ?? 0)) * PLACES + to] ?? 0;
        const outward = (atOnce ? approach : detour) + leg;
        const moves = outward + this.rejoining(to, gap);
        if (moves >= best.moves + best.late) continue;
        let late = 0;
        if (timed) {
          late = lateness(problem, term, (times[gap] ?? 0) + outward - loaded);
          late += atOnce
            ? this.delayCost(gap, moves)
            : this.delayCost(loadGap, detour) + this.delayCost(gap, moves - detour);
          if (moves + late >= best.moves + best.late) continue;
        }
        best.moves = moves;
        best.late = late;
        best.loadGap = loadGap;
        best.deliveryGap = gap;
      }
    }
    return best;
  }

  /** The way from a place to the stop after a gap, less the way that it replaces. */
  private rejoining(place: number, gap: number): number {
    if (gap === this.length) return 0;
    const onward = this.problem.costs[place * PLACES + (this.places[gap + 1] ?? 0)] ?? 0;
    return onward - (this.times[gap + 1] ?? 0) + (this.times[gap] ?? 0);
  }

  insert(index: number, { loadGap, deliveryGap }: Fit): void {
    this.insertStop(index * 2 + 1, deliveryGap);
    if (at(this.problem.jobs, index).carrier === NONE) this.insertStop(index * 2, loadGap);
    this.measure();
  }

  private insertStop(stop: JobStop, gap: number): void {
    const { stops } = this;
    for (let index = this.length++; index > gap; index--) stops[index] = stops[index - 1] ?? 0;
    stops[gap] = stop;
  }
}
