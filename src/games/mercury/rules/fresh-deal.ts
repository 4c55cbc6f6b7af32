import { type Draw, pick, shuffled, stream } from '../../../engine/chance.ts';
import { at, sum } from '../../../engine/lists.ts';
import { CARGO_PORTS, type Dot, distance } from '../data/board.ts';
import { type Certificate, type Colour, certificateId } from '../data/certificates.ts';

const DESTINATIONS = 11;
const MOST_TO_ONE_PORT = 5;
const SHORTEST_TRIP = 3;
/** A mean of 14.5 dots. */
const TOTAL_DISTANCE = 435;
/** How many trips are of up to 10 dots, of 11 to 20, and longer. */
const TRIPS_BY_BAND = [8, 18, 4];
const TOTAL_THOUSANDS = 1_000;
const REPAIRS_BEFORE_RESTART = 3_000;

const PORT_DOTS = CARGO_PORTS.map((port) => port.dot);

/** How far a choice of destinations, port by port, is from the recipe. Zero meets it. */
function misfit(chosen: readonly Dot[], destinations: readonly Dot[]): number {
  const bands = [...TRIPS_BY_BAND];
  const arrivals = new Uint8Array(PORT_DOTS.length);
  let total = 0;
  let faults = 0;
  chosen.forEach((to, from) => {
    const dots = distance(from, to);
    const band = dots <= 10 ? 0 : dots <= 20 ? 1 : 2;
    bands[band] = at(bands, band) - 1;
    arrivals[to] = at(arrivals, to) + 1;
    total += dots;
    if (dots < SHORTEST_TRIP) faults++;
  });
  for (const port of destinations) {
    const count = at(arrivals, port);
    faults += count === 0 ? 1 : Math.max(0, count - MOST_TO_ONE_PORT);
  }
  return 10 * (faults + sum(bands.map(Math.abs))) + Math.abs(total - TOTAL_DISTANCE);
}

/** Starts at random and keeps each change that does no harm, until the recipe is met. */
function chooseDestinations(draw: Draw): Dot[] {
  for (;;) {
    const destinations = shuffled(PORT_DOTS, draw).slice(0, DESTINATIONS);
    let chosen = PORT_DOTS.map(() => pick(destinations, draw));
    let chosenMisfit = misfit(chosen, destinations);
    for (let repair = 0; repair < REPAIRS_BEFORE_RESTART && chosenMisfit > 0; repair++) {
      const changed = chosen.with(pick(PORT_DOTS, draw), pick(destinations, draw));
      const changedMisfit = misfit(changed, destinations);
      if (changedMisfit <= chosenMisfit) [chosen, chosenMisfit] = [changed, changedMisfit];
    }
    if (chosenMisfit === 0) return chosen;
  }
}

/** In thousands: 2.3 a dot, give or take 15%, nudged until they total a million. */
function choosePay(distances: readonly number[], draw: Draw): number[] {
  const least = distances.map((dots) => Math.ceil((dots * 1955) / 1000));
  const most = distances.map((dots) => Math.floor((dots * 2645) / 1000));
  const pay = PORT_DOTS.map((port) => draw(at(least, port), at(most, port)));
  while (sum(pay) !== TOTAL_THOUSANDS) {
    const port = pick(PORT_DOTS, draw);
    const nudged = at(pay, port) + Math.sign(TOTAL_THOUSANDS - sum(pay));
    if (nudged >= at(least, port) && nudged <= at(most, port)) pay[port] = nudged;
  }
  return pay;
}

function deal(colour: Colour, seed: number): readonly Certificate[] {
  const draw = stream(seed, `fresh-${colour}`);
  const destinations = chooseDestinations(draw);
  const distances = destinations.map((to, from) => distance(from, to));
  const pay = choosePay(distances, draw);
  return destinations.map((to, from) => ({
    id: certificateId(colour, from),
    colour,
    from,
    to,
    pay: at(pay, from) * 1000,
    term: Math.ceil(at(distances, from) / 3) + 1,
  }));
}

/** Dealing takes longer than replaying a whole run, and undo, par and review all ask for the same deal. */
const latest: Partial<Record<Colour, { seed: number; certificates: readonly Certificate[] }>> = {};

/** A new colour of the same character as the book's, from the seed alone. */
export function freshCertificates(colour: Colour, seed: number): readonly Certificate[] {
  const kept = latest[colour];
  if (kept?.seed === seed) return kept.certificates;
  const certificates = deal(colour, seed);
  latest[colour] = { seed, certificates };
  return certificates;
}
