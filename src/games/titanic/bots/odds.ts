import { at, lowest, range, sum } from '../../../engine/lists.ts';
import { KINDS } from '../data/cards.ts';
import { CARPATHIA_NEEDS, QUOTAS, SQUARES } from '../data/night.ts';
import { offerOf } from '../rules/boarding.ts';
import { emptyPlainSeats, stationOf } from '../rules/boats.ts';
import { isAboard } from '../rules/cards.ts';
import { lastCall, litTurns } from '../rules/darkness.ts';
import { carpathiaChance, hasFreeSeat, inWater } from '../rules/sinking.ts';
import type { Boat, Card, Position } from '../rules/state.ts';
import { arrival } from './prospects.ts';

const FACES = range(6).map((face) => face + 1);

/** For each number of throws, the chance that they fill the boat from this crowd. The most numerous kind sits first. */
export function fillChances(view: Position, boat: Boat, crowd: readonly Card[], most: number): number[] {
  const known = new Map<string, number[]>();
  function from(now: Boat, cards: readonly Card[]): number[] {
    const key = `${now.circle === null} ${cards.map(({ kind }) => kind).sort()}`;
    if (emptyPlainSeats(now) === 0) return range(most + 1).map(() => 1);
    let chances = known.get(key);
    if (chances) return chances;
    const after = FACES.map((die) => {
      const { seat, cards: offered } = offerOf(view, now, die, cards);
      const card = lowest(offered, ({ kind }) =>
        kind === 'officer' ? 0 : -cards.filter((other) => other.kind === kind).length,
      );
      if (!card) return null;
      const seated =
        seat === 'circle' ? { ...now, circle: card.id } : { ...now, plain: [...now.plain, card.id] };
      return from(
        seated,
        cards.filter((other) => other !== card),
      );
    });
    chances = [0];
    for (let throws = 1; throws <= most; throws++) {
      const wasted = chances;
      chances.push(sum(after.map((next) => at(next ?? wasted, throws - 1))) / FACES.length);
    }
    known.set(key, chances);
    return chances;
  }
  return from(boat, crowd);
}

export interface LaunchOdds {
  /** The throws left for a 5, and the chance that one takes the white circle. */
  readonly throws: number;
  readonly circle: number;
  /** The next boat, and its chance of filling either way if those now free come to it. */
  readonly next: { readonly boat: number; readonly ifLaunched: number; readonly ifHeld: number } | null;
}

/** T21: what it is worth to wait for a 5. */
export function launchOdds(view: Position, id: number): LaunchOdds {
  const boat = at(view.boats, id);
  // Asked after the turn's throw, or else said before it.
  const first = view.turn + (view.choice ? 1 : 0);
  const last = lastCall(view.duty, id);
  const throws = litTurns(view.duty, first, last);
  const miss = offerOf(view, boat, KINDS.indexOf('officer') + 1).cards.length > 0 ? 5 / 6 : 1;
  const missed = (count: number): number => range(count).reduce((chance) => chance * miss, 1);
  const odds = { throws, circle: 1 - missed(throws) };
  const next = view.boats.find(
    (other) => other.status === 'open' && other.id > id && emptyPlainSeats(other) > 0,
  );
  const commander = view.cards.find((card) => card.id === view.commander);
  if (!next || !commander) return { ...odds, next: null };
  const walk = Math.max(1, arrival(view, { ...commander, moved: true }, stationOf(next)) - view.turn);
  const left = (leaves: number): number => litTurns(view.duty, leaves + walk, lastCall(view.duty, next.id));
  const crowd = view.cards.filter(
    (card) =>
      isAboard(card) &&
      card.kind !== 'captain' &&
      (card.status === 'free' || card.status === 'column') &&
      arrival(view, card, stationOf(next)) < lastCall(view.duty, next.id),
  );
  const fills = fillChances(view, next, crowd, left(view.turn));
  // It leaves on the turn of the first 5, or at last call.
  const gone = (turn: number): number => (turn >= last ? 1 : 1 - missed(litTurns(view.duty, first, turn)));
  const turns = range(last - first + 1).map((index) => first + index);
  const ifHeld = sum(turns.map((turn) => (gone(turn) - gone(turn - 1)) * at(fills, left(turn))));
  return { ...odds, next: { boat: next.id, ifLaunched: at(fills, left(view.turn)), ifHeld } };
}

export interface WaterOdds {
  readonly swimmers: number;
  /** The squares that the Carpathia has to go, the least throw that moves her, and her chance of coming in time. */
  readonly left: number;
  readonly needs: number;
  readonly carpathia: number;
  /** The faces on which a boat finds someone this turn. Null if none is searching. */
  readonly faces: readonly number[] | null;
  /** How many the next turn's cold would take, as they stand. */
  readonly cold: number;
}

/** T32 to T34: what hangs on this turn's throws. */
export function waterOdds(view: Position): WaterOdds {
  const { turn, carpathia } = view;
  const swimmers = inWater(view);
  const counts = KINDS.map((kind) => swimmers.filter((card) => card.kind === kind).length);
  const searches = turn >= SQUARES.firstCut && turn <= SQUARES.lastRescue && view.boats.some(hasFreeSeat);
  return {
    swimmers: swimmers.length,
    left: CARPATHIA_NEEDS.length - carpathia,
    needs: CARPATHIA_NEEDS[carpathia] ?? 1,
    carpathia: carpathiaChance(carpathia, turn),
    faces: searches ? FACES.filter((die) => at(counts, die - 1) > 0) : null,
    cold: sum(
      KINDS.map((kind, index) =>
        Math.max(0, at(counts, index) - (QUOTAS[turn + 1]?.[kind] ?? swimmers.length)),
      ),
    ),
  };
}
