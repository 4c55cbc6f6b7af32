import { at } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import { type Place, STEAM_ENGINE_ROOM } from '../data/liner.ts';
import { columnOf, isAboard, leaderOf, speedOf, waitingIn } from '../rules/cards.ts';
import type { GameEvent } from '../rules/events.ts';
import { advancesFrom, fieldTo, goalAt } from '../rules/paths.ts';
import { type Card, type Fate, NOWHERE, type Position } from '../rules/state.ts';
import { fieldOf } from '../rules/walking.ts';

/** One turn on which a card could not advance, or was left behind. */
export interface Halt {
  readonly turn: number;
  readonly place: Place;
  readonly behind: readonly number[];
  /** One of those has no order by then, and will be asked for one. */
  readonly passing: boolean;
}

/** How one card fares. Each number is a turn. */
export interface Course {
  /** It has somewhere to go, now or later. */
  bound: boolean;
  /** The captain or its officer comes for it. */
  reached: number | null;
  /** That, or its last errand is done. */
  arrives: number | null;
  /** It takes the watch. Its last errand may then be the walk of T30. */
  watch: number | null;
  /** Where it then stands. */
  at: Place | null;
  /** Its order has ended with a way still open, so it will be given another. */
  released: number | null;
  cutOff: number | null;
  strays: Halt | null;
  lost: Fate | null;
  readonly halts: Halt[];
}

/** An errand ends at a place, at a card that is to be reached, or wherever its card is set free. */
type Errand = Place | Card | 'refuge';

function errandOf(position: Position, card: Card): Errand | null {
  const { status } = card;
  if (status === 'lost' || status === 'alone' || status === 'leaving-watch') return 'refuge';
  const { order, id } = leaderOf(position, card);
  if (!order)
    return id === position.commander && position.loading !== null
      ? at(BOATS, position.loading).station
      : null;
  if (order.type === 'brief') return at(position.cards, order.officer);
  if (order.type === 'fetch') return waitingIn(position, order.group)[0] ?? null;
  if (order.type === 'duty') return STEAM_ENGINE_ROOM;
  return order.type === 'go' || order.type === 'lead' ? order.goal : null;
}

function isDone(card: Card, errand: Errand): boolean {
  if (errand === 'refuge') return card.status === 'free';
  if (card.status === 'lost') return false;
  return typeof errand === 'number' ? card.place === errand : errand.status !== 'waiting';
}

/** Those outside the card's column who fill the places that it would go to next. */
function haltOf(position: Position, card: Card, leader: Card, turn: number): Halt {
  const { gait, points } = speedOf(position, card);
  const field =
    leader === card ? fieldOf(position, card) : fieldTo(gait, position.turn, goalAt(leader.place));
  const ahead = field ? advancesFrom(field, card.place, points) : [];
  const behind: number[] = [];
  for (const other of position.cards)
    if (ahead.includes(other.place) && leaderOf(position, other) !== leader) behind.push(other.id);
  const passing = behind.some((id) => {
    const { status, order, id: other } = leaderOf(position, at(position.cards, id));
    return status === 'free' && !order && (other !== position.commander || position.loading === null);
  });
  return { turn, place: card.place, behind, passing };
}

interface Walker {
  readonly card: Card;
  readonly course: Course;
  errand: Errand | null;
  from: Place;
  leader: Card;
  watched: boolean;
  /** It has strayed only for want of the order that would have been asked for. */
  dropped: boolean;
}

/** Reads each card's course off a draft, as that is played forward. */
export class Courses {
  readonly all: Course[];
  private readonly walkers: Walker[];
  private read = 0;
  private turn: number;

  /** The `watched` cards are followed to the end of their errands, and so is any that they hold up. */
  constructor(
    private readonly position: Position,
    private readonly events: readonly GameEvent[],
    watched?: readonly number[],
  ) {
    this.turn = position.turn;
    this.walkers = position.cards.map((card) => ({
      card,
      course: {
        bound: false,
        reached: null,
        arrives: null,
        watch: null,
        at: null,
        released: null,
        cutOff: null,
        strays: null,
        lost: null,
        halts: [],
      },
      errand: null,
      from: NOWHERE,
      leader: card,
      watched: watched?.includes(card.id) ?? true,
      dropped: false,
    }));
    this.all = this.walkers.map(({ course }) => course);
  }

  private arrive(walker: Walker): void {
    if (!walker.course.bound) walker.course.reached = this.turn;
    walker.course.arrives = walker.course.released = this.turn;
    if (walker.errand === STEAM_ENGINE_ROOM) walker.course.watch = this.turn;
    walker.course.at = walker.card.place;
    walker.errand = null;
  }

  private halt(walker: Walker, leader: Card): Halt {
    const halt = haltOf(this.position, walker.card, leader, this.turn);
    if (halt.behind.some((id) => at(this.walkers, id).watched)) {
      for (const other of this.walkers) other.watched ||= other.leader === walker.leader;
    }
    return halt;
  }

  readEvents(): void {
    const { events, walkers } = this;
    for (; this.read < events.length; this.read++) {
      const event = at(events, this.read);
      if (event.type === 'moved') continue;
      if (event.type === 'turn') this.turn = event.turn;
      else if (event.type === 'briefed') this.arrive(at(walkers, event.officer));
      else if (event.type === 'joined' || event.type === 'sailors-released') {
        const group = event.type === 'joined' ? event.group : 'sailors';
        for (const walker of walkers)
          if (walker.card.group === group && isAboard(walker.card)) this.arrive(walker);
      } else if (event.type === 'strayed') {
        for (const walker of event.cards.map((id) => at(walkers, id)).filter(({ card }) => isAboard(card))) {
          const { course, leader, card } = walker;
          walker.dropped = course.released !== null && course.released < this.turn;
          if (!walker.dropped) course.strays = this.halt(walker, isAboard(leader) ? leader : card);
        }
      } else if (event.type === 'gone' && event.cause !== 'bridge') {
        // The captain's end on the bridge is nobody's doing, and is left out.
        for (const id of event.cards) at(this.all, id).lost = at(walkers, id).card.fate;
      }
    }
  }

  /** Before movement. Says whether a watched card has an errand, or has just had its way cut off. */
  readErrands(): 'walking' | 'cut-off' | null {
    const { position } = this;
    let state: 'walking' | 'cut-off' | null = null;
    for (const walker of this.walkers) {
      const { card, course } = walker;
      if (card.status === 'waiting' || card.place === NOWHERE || walker.dropped) continue;
      const found = errandOf(position, card);
      const errand = found !== null && course.at === card.place && isDone(card, found) ? null : found;
      walker.leader = leaderOf(position, card);
      if (errand !== null) {
        course.bound = true;
        course.arrives = course.released = null;
        if (walker.watched) state ??= 'walking';
      } else if (walker.errand !== null) {
        if (position.stops.some((stop) => stop.reason === 'cut-off' && stop.card === walker.leader.id)) {
          course.cutOff = position.turn;
          if (walker.watched) state = 'cut-off';
        } else course.released = position.turn - 1;
      }
      walker.errand = errand;
      walker.from = card.place;
    }
    return state;
  }

  /** After movement. `whole` if everyone has had the chance to move. */
  readProgress(whole: boolean): void {
    for (const walker of this.walkers) {
      const { card, errand } = walker;
      if (errand === null || card.place === NOWHERE) continue;
      if (isDone(card, errand)) this.arrive(walker);
      else if (whole && card.place === walker.from && walker.leader === card && this.stands(card))
        walker.course.halts.push(this.halt(walker, card));
    }
  }

  /** An officer who waits for his column to close up is not held up. */
  private stands(card: Card): boolean {
    if (card.blocked > 0) return true;
    const column = columnOf(this.position, card);
    return column.length > 0 && column.every(({ id, place }) => place === at(this.walkers, id).from);
  }
}
