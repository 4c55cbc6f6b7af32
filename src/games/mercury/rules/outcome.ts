import { at } from '../../../engine/lists.ts';
import { compareScores, type Summary } from '../../../engine/rules.ts';
import { BONUS_TABLE, type Rank, type RankColumn, RECORD_TABLE } from '../data/ranks.ts';
import type { Voyage } from '../data/voyages.ts';
import { certificateCount, isSolo, type Setup } from './setup.ts';
import type { Ending, Player, Table } from './state.ts';
import { bestOf, routeLength, starsOf, voyageOf } from './voyage.ts';

export interface SeatStanding extends Player {
  readonly seat: number;
  /** From 1. A full tie shares a place (M13). */
  readonly place: number;
}

export interface GameOutcome {
  readonly ending: Ending;
  /** Best first. */
  readonly standings: readonly SeatStanding[];
  readonly rank: Rank | null;
}

/** The column of the book's tables that judges a set-up, with its ranks best first. */
export function rankColumn(setup: Setup): (RankColumn & { readonly ranks: readonly Rank[] }) | null {
  if (!isSolo(setup) || setup.deal !== 'book') return null;
  if (setup.variant === 'business' && setup.colours.length > 1) return null;
  const table = setup.variant === 'business' ? BONUS_TABLE : RECORD_TABLE;
  const column = table.columns.find(({ heading }) => heading === (setup.target ?? certificateCount(setup)));
  return column ? { ...column, ranks: table.ranks } : null;
}

/** M9 and M11. */
export function rankFor(setup: Setup, moves: number): Rank | null {
  const column = rankColumn(setup);
  if (!column) return null;
  return at(column.ranks, moves < column.under ? 0 : moves <= column.upTo ? 1 : 2);
}

/** M13. */
export function standings({ setup, players }: Table): SeatStanding[] {
  const score = ({ counted, cash }: Player): number[] =>
    setup.variant === 'record' ? [-counted, -cash] : [-cash, -counted];
  return players
    .map((player, seat) => {
      const ahead = players.filter((other) => compareScores(score(other), score(player)) < 0);
      return { ...player, seat, place: ahead.length + 1 };
    })
    .sort((first, second) => first.place - second.place);
}

/** M10: lower is better. A run that was given up or ran out of moves has none. */
function soloScore({ setup, ending, players }: Table): number[] | null {
  if (!isSolo(setup) || (ending !== 'no-cargo' && ending !== 'target')) return null;
  const { counted, moves } = at(players, 0);
  return [setup.variant === 'record' ? certificateCount(setup) - counted : 0, moves];
}

export function outcome(table: Table): GameOutcome | null {
  if (!table.ending) return null;
  const complete = soloScore(table)?.[0] === 0;
  const rank = complete ? rankFor(table.setup, at(table.players, 0).moves) : null;
  return { ending: table.ending, standings: standings(table), rank };
}

/** One ship and two compare (M6), and one fresh colour is like another. */
function category({ variant, target, deal, colours, conditions, seats }: Setup): string {
  const cards = deal === 'fresh' ? `fresh-${colours.length}` : colours.join('+');
  return [seats.length, variant, target ?? 0, cards, conditions.join('+')].join('/');
}

/** A route problem is scored by its route, to a tenth of a move. */
function voyageSummary(table: Table, voyage: Voyage, plain: Summary): Summary {
  const { setup } = table;
  const level = typeof setup.voyage === 'string' ? setup.voyage : null;
  return {
    ...plain,
    ...(level && { level }),
    solo: true,
    achieved: isSolo(setup) ? plain.achieved : at(table.players, 0).counted,
    category: `short/${level ?? voyage.jobs.length}`,
    score: plain.score && bestOf(setup) ? [0, Math.round(routeLength(table.calls) * 10) / 10] : plain.score,
    stars: starsOf(table, voyage),
  };
}

export function summary(table: Table): Summary {
  const { setup } = table;
  const player = at(table.players, 0);
  const solo = isSolo(setup);
  const soloAchieved = setup.target === null ? player.counted : player.cash;
  const voyage = voyageOf(setup);
  const plain: Summary = {
    finished: table.ending !== null,
    solo: solo && at(setup.seats, 0).captain === null,
    category: category(setup),
    turn: solo ? player.moves : table.round,
    achieved: solo ? soloAchieved : certificateCount(setup) - table.remaining,
    goal: setup.target ?? certificateCount(setup),
    score: soloScore(table),
    rank: outcome(table)?.rank ?? null,
  };
  return voyage ? voyageSummary(table, voyage, plain) : plain;
}
