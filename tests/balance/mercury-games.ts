import { playOut } from '../../src/games/mercury/bots/par.ts';
import { COLOURS } from '../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { standings } from '../../src/games/mercury/rules/outcome.ts';
import {
  type CaptainLevel,
  CONDITION_IDS,
  DEFAULT_SETUP,
  type Setup,
  SHIP_COLOURS,
} from '../../src/games/mercury/rules/setup.ts';

/** A legal set-up. Under Register the ships take the colours in turn. */
export function setupOf(changes: Partial<Setup> = {}, seatCount = 1, name = ''): Setup {
  const { colours, conditions, shipsEach } = { ...DEFAULT_SETUP, ...changes };
  const seats = SHIP_COLOURS.slice(0, seatCount).map((colour, seat) => ({
    name,
    captain: null,
    colour,
    registers: Array.from(
      { length: conditions.includes('register') ? shipsEach : 0 },
      (_, ship) => colours[(seat * shipsEach + ship) % colours.length],
    ),
  }));
  const checked = mercury.readSetup({ ...DEFAULT_SETUP, seats, ...changes });
  if (!checked.ok) throw new Error(`Not a legal set-up: ${checked.reason}`);
  return checked.value;
}

function rotated(count: number, turn: number) {
  return Array.from({ length: count }, (_, index) => COLOURS[(turn + index) % COLOURS.length]!);
}

/** A column is a number of certificates, a target sum, or `fresh`. */
export function soloMoves(column: string, level: CaptainLevel, seed: number): number {
  const heading = column === 'fresh' ? 30 : Number(column);
  const setup = setupOf(
    heading > 120
      ? { variant: 'business', target: heading, colours: rotated(1, seed) }
      : { colours: rotated(heading / 30, seed), deal: column === 'fresh' ? 'fresh' : 'book' },
    1,
    // A captain's random start comes from the view, and one colour always lies the same way.
    `Run ${seed}`,
  );
  const { state } = playOut(mercury.start(setup, seed), [level]);
  if (!mercury.summary(state).score) throw new Error(`${level} did not finish ${column} on seed ${seed}`);
  return state.players[0]!.moves;
}

/** 1 if expert beats sensible, and a half for a tie. Seats alternate, and colours rotate after both. */
export function duel(variant: Setup['variant'], everyCondition: boolean, seed: number): number {
  const colours = rotated(everyCondition ? 2 : 1, seed >> 1);
  const setup = setupOf(
    { variant, colours, conditions: everyCondition ? CONDITION_IDS : [] },
    2,
    `Duel ${seed}`,
  );
  const expertSeat = seed % 2;
  const { state } = playOut(
    mercury.start(setup, seed),
    expertSeat ? ['sensible', 'expert'] : ['expert', 'sensible'],
  );
  const winners = standings(state).filter(({ place }) => place === 1);
  return winners.some(({ seat }) => seat === expertSeat) ? 1 / winners.length : 0;
}
