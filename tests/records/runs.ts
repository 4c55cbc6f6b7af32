import { dailySeed } from '../../src/ui/results/days.ts';

let made = 0;

/** The header of a finished solo run. Each is younger than the last, and on dice of its own. */
export function run(moves, { category = 'plain', short = 0, summary, ...changes } = {}) {
  made++;
  return {
    id: `run-${made}`,
    game: 'mercury',
    setup: {},
    seed: made,
    origin: 'own',
    day: null,
    practice: false,
    repeat: changes.practice ?? false,
    createdAt: made,
    par: null,
    summary: { finished: true, solo: true, category, turn: moves, score: [short, moves], ...summary },
    ...changes,
  };
}

export const UNFINISHED = { summary: { finished: false, score: null } };

export function daily(day, changes = {}) {
  const createdAt = Date.parse(`${day}T12:00Z`);
  return run(150, { origin: 'daily', day, seed: dailySeed('mercury', day), createdAt, ...changes });
}

export const historyOf = (headers, traces = []) => ({ headers, traces });
export const moves = (runs) => runs.map(({ summary }) => summary.turn);
