import { type Draw, pick, shuffled, stream } from '../../../engine/chance.ts';
import { at } from '../../../engine/lists.ts';
import { BOATS, LAUNCH_SQUARE } from '../data/boats.ts';
import { CAPTAIN, GROUPS, OPENINGS, SHUFFLED_BERTHS, SHUFFLED_SAILOR_BERTHS } from '../data/cards.ts';
import { type Place, placeNamed } from '../data/liner.ts';
import type { Setup } from './setup.ts';
import type { Card, Position } from './state.ts';

type Group = (typeof GROUPS)[number];

export function openingOf(seed: number): number {
  return stream(seed, 'officers')(0, OPENINGS.length - 1);
}

/** T39 */
function shuffledBerths(group: Group, draw: Draw): Place[] {
  if (group.id === 'sailors') {
    const drawn = shuffled(SHUFFLED_SAILOR_BERTHS, draw).slice(0, group.berths.length);
    return drawn.map(placeNamed).sort((first, second) => first - second);
  }
  const starts = SHUFFLED_BERTHS[group.id];
  if (!starts) return group.berths.map(placeNamed);
  const start = placeNamed(pick(starts, draw));
  return group.berths.map((_, index) => start + index);
}

function dealCards(setup: Setup, seed: number, opening: number): Card[] {
  const draw = stream(seed, 'berths');
  const berthsOf = (group: Group): Place[] => {
    if (group.id === 'officers')
      return at(OPENINGS, opening).map((mark) => placeNamed(at(group.berths, mark)));
    return setup.berths === 'shuffled' ? shuffledBerths(group, draw) : group.berths.map(placeNamed);
  };
  const berths = GROUPS.flatMap((group) => berthsOf(group).map((place) => ({ group, place })));
  return berths.map(({ group, place }, id) => ({
    id,
    kind: group.kind,
    group: group.id,
    place,
    status: id === CAPTAIN ? 'free' : 'waiting',
    order: null,
    pace: 'together',
    avoids: null,
    moved: false,
    blocked: 0,
    setsOff: 0,
    turbine: false,
    fate: null,
  }));
}

/** T3: the table before the first turn begins. */
export function deal(setup: Setup, seed: number): Position {
  const opening = openingOf(seed);
  return {
    setup,
    opening,
    turn: 0,
    step: 0,
    cards: dealCards(setup, seed, opening),
    boats: BOATS.map((_, id) => ({
      id,
      status: 'open',
      plain: [],
      circle: null,
      word: null,
      square: LAUNCH_SQUARE,
      left: null,
    })),
    commander: CAPTAIN,
    loading: null,
    duty: 'open',
    carpathia: 0,
    choice: null,
    stops: [],
    over: false,
  };
}
