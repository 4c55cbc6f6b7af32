import { at } from '../../../engine/lists.ts';
import { OFFICERS } from '../data/cards.ts';
import { compartmentOf, GOALS, PLACES, type Place } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import { boarders } from '../rules/boarding.ts';
import { emptyPlainSeats, occupantsOf, stationOf } from '../rules/boats.ts';
import { columnOf, isAboard, isClass, officerOf, SPEEDS, speedOf } from '../rules/cards.ts';
import { isDark, lastCall } from '../rules/darkness.ts';
import {
  advancesFrom,
  fieldTo,
  type Gait,
  type Goal,
  goalAround,
  goalAt,
  UNREACHABLE,
  withinReach,
} from '../rules/paths.ts';
import type { Boat, Card, Position } from '../rules/state.ts';
import { fieldOf, goalOf, isSafe } from '../rules/walking.ts';

export const NEVER = 99;

/** Where a card in doubt was last known to be, and where it was bound. */
interface Trail {
  readonly from: Place;
  readonly gait: Gait;
  readonly goal: Goal;
  readonly avoids: number | null;
}

/**
 * Follows a forecast, and marks what a throw or a later choice could change. A card is in doubt once it
 * could be seated, stopped or chosen, and so is any card that could then meet it.
 */
export class Doubt {
  /** For each card, the first turn on which it may fare otherwise. */
  readonly from: number[];
  /** The turns on which the commander may throw. */
  readonly throws: number[] = [];
  private readonly trails: Trail[] = [];
  /** The places that a card in doubt may fill or leave. */
  private readonly places = new Uint8Array(PLACES.length);
  /** The boats that the throws so far could have filled. */
  private readonly mayHaveLeft = new Set<number>();
  private any = false;
  private unsettled = false;
  private boat: number | null;

  constructor(private readonly position: Position) {
    this.boat = position.loading;
    this.from = position.cards.map(() => NEVER);
  }

  private has(id: number | null): boolean {
    return id !== null && at(this.from, id) < NEVER;
  }

  private leaderOf(card: Card): Card {
    const led = isClass(card.kind) && (card.status === 'column' || card.status === 'waiting');
    return led ? at(this.position.cards, officerOf(card.kind)) : card;
  }

  private mark({ from, gait, goal, avoids }: Trail): void {
    const field = fieldTo(gait, this.position.turn, goal, avoids, true);
    for (const place of advancesFrom(field, from, UNREACHABLE - 1)) this.places[place] = 1;
  }

  add(card: Card, turn: number): void {
    if (this.has(card.id) || !isAboard(card)) return;
    const { position } = this;
    this.from[card.id] = turn;
    this.any = true;
    const leader = this.leaderOf(card);
    const goal = isAboard(leader) ? goalOf(position, leader) : null;
    const { gait } = leader === card ? speedOf(position, card) : SPEEDS[card.kind];
    const trails: Trail[] = [];
    if (goal)
      for (const avoids of new Set([null, leader.avoids]))
        trails.push({ from: card.place, gait, goal, avoids });
    if (card.status === 'column') {
      // T14, T15: it follows its officer, or loses him and makes for the nearest station.
      for (const goal of [goalAt(leader.place), goalOf(position, { ...card, status: 'alone' })])
        if (goal) trails.push({ from: card.place, gait, goal, avoids: null });
    }
    for (const trail of trails.filter(({ goal }) => !goal.compartments.includes(compartmentOf(card.place)))) {
      this.trails.push(trail);
      this.mark(trail);
    }
    this.places[card.place] = 1;
    this.unsettled ||= this.trails.length > 0 || !GOALS.includes(card.place);
    if (card.status === 'column') this.add(leader, turn);
    for (const member of columnOf(position, card)) this.add(member, turn);
  }

  private isUnsure = (place: Place): boolean => this.places[place] === 1 && !GOALS.includes(place);

  private mayMeet(card: Card): boolean {
    const { position } = this;
    if (card.status === 'waiting') {
      const caller = isClass(card.kind) ? officerOf(card.kind) : position.commander;
      return (
        this.has(caller) &&
        goalAround(position.turn, [card]).compartments.some(({ places }) =>
          places.some((place) => this.places[place]),
        )
      );
    }
    // T35: one that cannot advance may flee the water in any direction.
    const { gait, points } = speedOf(position, card);
    const flight = isSafe(position, card.place) ? [] : withinReach(gait, position.turn, card.place, points);
    return this.stopsOf(card).some(this.isUnsure) || flight.some(this.isUnsure);
  }

  /** Where the card might stop this turn. */
  private stopsOf(card: Card): readonly Place[] {
    const { position } = this;
    const leader = this.leaderOf(card);
    const field = card.status === 'waiting' ? null : fieldOf(position, leader);
    if (!field && card.status !== 'column') return [];
    const { gait, points } = speedOf(position, card);
    const ahead = field ? advancesFrom(field, card.place, points) : [];
    if (leader === card) return ahead;
    return [
      ...ahead,
      ...advancesFrom(fieldTo(gait, position.turn, goalAt(leader.place)), card.place, points),
    ];
  }

  beforeMovement(): void {
    const { position } = this;
    if (!this.any) return;
    this.unsettled ||= position.cards.some((card) => card.order && this.has(card.id));
    if (!this.unsettled) return;
    for (const trail of this.trails) this.mark(trail);
    for (const card of position.cards) {
      if (!isAboard(card) || !this.has(card.id)) continue;
      for (const place of [card.place, ...this.stopsOf(card)]) this.places[place] = 1;
    }
    for (let spreading = true; spreading; ) {
      spreading = false;
      for (const card of position.cards) {
        if (!isAboard(card) || this.has(card.id) || !this.mayMeet(card)) continue;
        this.add(card, position.turn);
        spreading = true;
      }
    }
  }

  /** Those on their way to a station stop when its last boat has gone. */
  private stopThoseBoundFor(boat: Boat): void {
    const { turn, duty, boats, cards } = this.position;
    const station = stationOf(boat);
    const stays = ({ id, status }: Boat): boolean => status === 'open' && lastCall(duty, id) > turn;
    if (!stays(boat) || boats.some((other) => other !== boat && stationOf(other) === station && stays(other)))
      return;
    for (const card of cards)
      if (card.order?.type === 'go' && card.order.goal === station) this.add(card, turn + 1);
  }

  afterMovement(): void {
    const { position } = this;
    const { turn, duty, commander } = position;
    this.boat = position.loading ?? (this.has(commander) ? this.boat : null);
    const boat = this.boat === null ? null : at(position.boats, this.boat);
    if (boat?.status === 'open' && commander !== null && !isDark(duty, turn)) {
      const station = stationOf(boat);
      const present = boarders(position, boat);
      const there = at(position.cards, commander).place === station || this.has(commander);
      if (there && (present.length > 0 || this.unsettled)) this.throws.push(turn);
      if (there) for (const card of present) this.add(card, turn + 1);
      // With no seat ever won the boat would close, and put them back on the station.
      this.any ||= there;
      if (there) for (const id of occupantsOf(boat)) this.from[id] = Math.min(at(this.from, id), turn + 1);
      if (this.throws.length >= emptyPlainSeats(boat)) this.mayHaveLeft.add(boat.id);
    }
    for (const id of this.mayHaveLeft) this.stopThoseBoundFor(at(position.boats, id));
    // Command passes on when its holder sits, and ends the errand of whoever takes it.
    if (turn >= SQUARES.bridge && this.has(commander))
      for (const id of OFFICERS) this.add(at(position.cards, id), turn + 1);
  }
}
