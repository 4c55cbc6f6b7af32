import { range } from '../../../engine/lists.ts';
import { type Place, POOP, STATIONS, STEAM_ENGINE_ROOM } from './liner.ts';

/** So many of a drill's cards must be at its goal by this turn. */
export type Mark = readonly [count: number, turn: number];

/** A few turns of a night. Like the liner, a released drill is part of the edition. */
export interface Drill {
  readonly seed: number;
  /** The log that leads to its position, on standard berths. */
  readonly opening: string;
  /** The cards to be brought to one of `places`. */
  readonly cards: readonly number[];
  readonly places: readonly Place[];
  /** Those who fall behind their officer do not count. */
  readonly whole?: true;
  /** The engine-room duty must be met too. */
  readonly watch?: true;
  /** The player orders these too. */
  readonly helpers: readonly number[];
  /** For three stars, two and one. */
  readonly marks: readonly Mark[];
}

export const DRILL_IDS = ['first', 'ahead', 'second', 'forward', 'duty', 'jam', 'muster', 'stern'] as const;

export type DrillId = (typeof DRILL_IDS)[number];

function cards(first: number, last: number): number[] {
  return range(last + 1).slice(first);
}

// biome-ignore format: the marks of a drill read best on one line
export const DRILLS: Readonly<Record<DrillId, Drill>> = {
  first: {
    seed: 24,
    opening: '',
    cards: cards(16, 18),
    places: STATIONS,
    helpers: [2],
    marks: [[3, 4], [3, 6], [3, 10]],
  },
  ahead: {
    seed: 8,
    opening: `brief.1 play brief.3 duty.6 fetch.1.first-forward.together send.sailor.S4 play
      fetch.1.first-midship.together play lead.1.S8.together`,
    cards: cards(10, 15),
    places: STATIONS,
    helpers: [1],
    marks: [[6, 9], [6, 10], [6, 14]],
  },
  second: {
    seed: 17,
    opening: `brief.1 play brief.3 duty.6 fetch.1.first-forward.together send.sailor.S4 play
      lead.1.S4.together round.9 play play load.1 fetch.3.third-stern.together
      fetch.3.third-forward.together play lead.3.S4.hurry round.8 play play round.8 play launch.1 brief.2
      fetch.1.first-midship.together round.8 play lead.1.S4.together play load.2 go.2.S8 play go.2.S4
      fetch.3.third-stern.together play go.2.S6 play go.2.S4 play go.2.S6 lead.3.S8.together play choose.12
      go.2.S4 play`,
    cards: cards(16, 20),
    places: STATIONS.slice(1, 2),
    helpers: [2],
    marks: [[5, 20], [3, 20], [5, 22]],
  },
  forward: {
    seed: 8,
    opening: '',
    cards: cards(23, 26),
    places: STATIONS,
    whole: true,
    helpers: [1, 3],
    marks: [[4, 8], [4, 10], [4, 14]],
  },
  duty: {
    seed: 8,
    opening: 'brief.1 play brief.3',
    cards: cards(4, 9),
    places: [...STATIONS, STEAM_ENGINE_ROOM],
    watch: true,
    helpers: [1],
    marks: [[6, 10], [6, 12], [4, 12]],
  },
  jam: {
    seed: 18,
    opening: `brief.1 play brief.3 duty.6 fetch.1.first-midship.together send.sailor.S4 play lead.1.S6.together
      play brief.2 fetch.3.third-forward.together play fetch.1.first-forward.together play`,
    cards: cards(23, 26),
    places: STATIONS,
    whole: true,
    helpers: [1, 3, 4, 5, 7, 8, 9],
    marks: [[4, 9], [4, 10], [4, 14]],
  },
  muster: {
    seed: 8,
    opening: '',
    cards: [...cards(4, 20), ...cards(23, 26)],
    places: [...STATIONS, STEAM_ENGINE_ROOM],
    watch: true,
    helpers: [1, 2, 3],
    marks: [[21, 10], [21, 14], [15, 14]],
  },
  stern: {
    seed: 1360,
    opening: `brief.3 play brief.1 duty.6 fetch.3.third-forward.together send.sailor.S4 brief.1 play play
      fetch.1.first-midship.together load.3 play lead.1.S4.together lead.3.S4.together
      fetch.1.first-forward.together play play brief.2 play play lead.1.S4.together load.1 brief.2 play
      fetch.2.second-lower.together load.1 play play lead.2.S6.together play play choose.11 load.2 play
      fetch.3.third-stern.together play choose.1 play choose.11 fetch.2.second-aft.together play choose.12
      load.3 lead.3.S6.hurry go.4.S6 go.5.S6 go.7.S6 go.8.S6 go.13.S6 go.14.S6 go.15.S6 go.21.S6 go.22.S6
      go.23.S6 go.24.S6 go.25.S6 go.26.S6 go.9.S6 play lead.2.S8.together play play load.4 go.3.S6 play play
      play choose.27 load.5 go.3.S8 go.5.S8 go.7.S8 go.8.S8 go.9.S8 go.14.S8 go.15.S8 go.17.S8 go.18.S8
      go.22.S8 go.23.S8 go.24.S8 go.25.S8 go.26.S8 play choose.17 play choose.2 play choose.18 load.6
      go.3.B10 go.5.B10 go.7.B10 go.8.B10 go.9.B10 go.17.B10 go.18.B10 go.19.B10 go.20.B10 go.22.B10
      go.23.B10 go.24.B10 go.25.B10 go.26.B10 play move.5.S9 move.7.S9 play choose.15 play choose.18
      launch.6`,
    cards: [2, 5, 7, 8, 9, 19, 20, 29, 31],
    places: [POOP],
    helpers: [],
    marks: [[9, 31], [8, 31], [6, 31]],
  },
};
