import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../../src/engine/lists.ts';
import { replay } from '../../src/engine/match.ts';
import { decide } from '../../src/games/mercury/bots/captain.ts';
import { COLOURS } from '../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { PRESETS } from '../../src/games/mercury/ui/setup/choices.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import { median, percentile } from './statistics.ts';

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of 40 replays of each finished game among the fixtures. */
function replayTimes(rules): { actions: number; milliseconds: number }[] {
  const folder = `tests/fixtures/games/${rules.game}`;
  return readdirSync(folder).map((name) => {
    const { setup, seed, actions } = JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
    const once = () => {
      if (!replay(rules, setup, seed, actions).ok) throw new Error(`${name} does not replay`);
    };
    return { actions: actions.length, milliseconds: median(Array.from({ length: 40 }, () => timed(once))) };
  });
}

/** Lets experts take every seat. Gives the log, and the time of each decision. */
export function expertGame(setup, seed: number): { actions: string[]; times: number[] } {
  const [actions, times, memories] = [[], [], []];
  for (let state = mercury.start(setup, seed); !state.ending; ) {
    const view = mercury.view(state);
    const { seat } = view.turn;
    let decision;
    times.push(
      timed(() => {
        decision = decide({ view, level: 'expert', memory: memories[seat] ?? null });
      }),
    );
    memories[seat] = decision.memory;
    actions.push(mercury.encode(decision.action));
    state = mercury.apply(state, decision.action).state;
  }
  return { actions, times };
}

export const LONGEST_RUN = { ...DEFAULT_SETUP, colours: COLOURS };

/** Mercury's speed is over all its fixtures, once warm. The other figures are those of the slowest game. */
export function measureInNode() {
  replayTimes(mercury);
  const replays = replayTimes(mercury);
  const speedOf = (all) =>
    (sum(all.map(({ actions }) => actions)) / sum(all.map(({ milliseconds }) => milliseconds))) * 1000;
  const games = [DEFAULT_SETUP, LONGEST_RUN, PRESETS.everything].map((setup) => expertGame(setup, 1).times);
  return {
    mercuryActionsPerSecond: speedOf(replays),
    slowestMercuryGame: Math.min(...replays.map((game) => speedOf([game]))),
    titanicReplay: Math.max(...replayTimes(titanic).map(({ milliseconds }) => milliseconds)),
    expertDecision: Math.max(...games.map((times) => percentile(times, 0.95))),
    slowestExpertDecision: Math.max(...games.flat()),
  };
}
