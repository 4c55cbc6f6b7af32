import { tasks } from '../../src/games/mercury/bots/index.ts';
import { leadOver } from '../../src/games/mercury/bots/pace.ts';
import { playOut } from '../../src/games/mercury/bots/par.ts';
import { withoutLuck } from '../../src/games/mercury/bots/review/best-play.ts';
import { COLOURS } from '../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import type { CaptainLevel, ConditionId, Setup } from '../../src/games/mercury/rules/setup.ts';
import { setupOf } from './mercury-games.ts';

export const PACE_MOVE = 60;

const unreported = () => {};

function setupFor(seed: number, conditions: ConditionId[] = []): Setup {
  return setupOf({ colours: [COLOURS[seed % COLOURS.length]!], conditions }, 1, `Run ${seed}`);
}

function runOf(setup: Setup, seed: number, level: CaptainLevel) {
  const { actions, state } = playOut(mercury.start(setup, seed), [level]);
  return { setup, seed, actions, moves: state.players[0]!.moves };
}

/** A sensible run's lead over par as shown part of the way, its margin in the end, and the error in par's projection. */
export function raceAgainstPar(seed: number) {
  const setup = setupFor(seed);
  const [own, par] = [runOf(setup, seed, 'sensible'), runOf(setup, seed, 'expert')];
  const [ownSplit, parSplit] = [own, par].map(
    (run) => tasks.split({ run, move: PACE_MOVE, known: null }, unreported)!,
  );
  return {
    lead: leadOver(setup, parSplit!, ownSplit!).worth,
    margin: par.moves - own.moves,
    error: parSplit!.finish - par.moves,
  };
}

/** Par plays the run's own dice, which none of the trials behind best play has seen. */
export function bestPlayHolds(condition: ConditionId, seed: number): boolean {
  const setup = setupFor(seed, [condition]);
  const run = { edition: mercury.edition, ...runOf(setup, seed, 'sensible') };
  const { baseline, noise } = tasks.review(run, unreported);
  return Math.abs(baseline - withoutLuck(mercury.start(setup, seed)).moves) <= noise;
}
