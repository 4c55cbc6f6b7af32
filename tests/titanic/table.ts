import { throwDie } from '../../src/engine/chance.ts';
import { GROUPS } from '../../src/games/titanic/data/cards.ts';
import { PLACES, placeNamed } from '../../src/games/titanic/data/liner.ts';
import type { GameEvent } from '../../src/games/titanic/rules/events.ts';
import { DEFAULT_SETUP } from '../../src/games/titanic/rules/setup.ts';
import {
  type Boat,
  type Card,
  NOWHERE,
  type Position,
  type State,
} from '../../src/games/titanic/rules/state.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';

/** Card numbers: the first of each group. */
export const [CAPTAIN, O1, SAILOR, FIRST, MIDSHIP, SECOND, AFT, BOW, THIRD, STERN] = GROUPS.map((group) =>
  GROUPS.slice(0, GROUPS.indexOf(group)).reduce((count, { berths }) => count + berths.length, 0),
);
export const [O2, O3] = [O1 + 1, O1 + 2];

/** "C6f" is a free card there, "C6f waiting" one with that status, and "water" or "seated" one off the liner. */
type Placing = string;

interface Arrangement extends Partial<Omit<Position, 'cards' | 'boats'>> {
  cards?: Record<number, Placing>;
  boats?: Record<number, Partial<Boat>>;
  /** Throws that the seed must give, by their number: see `boarding` and its like. */
  dice?: Record<number, number>;
}

export const boarding = (turn: number) => turn;
export const carpathia = (turn: number) => 100 + turn;
export const rescue = (turn: number) => 200 + turn;
export const lots = (index: number) => 300 + index;

function seedFor(dice: Record<number, number>): number {
  const wanted = Object.entries(dice);
  for (let seed = 0; ; seed++)
    if (wanted.every(([number, die]) => throwDie(seed, Number(number)) === die)) return seed;
}

function placed(card: Card, placing: Placing | undefined): Card {
  if (!placing)
    return {
      ...card,
      place: NOWHERE,
      status: 'gone',
      fate: { cause: 'flood', turn: 0, place: 0, boat: null },
    };
  if (placing === 'water' || placing === 'seated') return { ...card, place: NOWHERE, status: placing };
  const [name, status = 'free'] = placing.split(' ');
  return { ...card, place: placeNamed(name), status: status as Card['status'] };
}

/** A game to be played by tokens. */
export class Table {
  events: GameEvent[] = [];

  constructor(public state: State) {}

  get position() {
    return this.state.position;
  }

  get view() {
    return titanic.view(this.state);
  }

  act(...tokens: string[]): this {
    for (const token of tokens) {
      const step = this.attempt(token);
      if (!step.ok) throw new Error(`${token} was refused on turn ${this.position.turn}: ${step.reason}`);
      this.state = step.state;
      this.events.push(...step.events);
    }
    return this;
  }

  playTo(turn: number): this {
    while (this.position.turn < turn && !this.position.over) this.act('play');
    return this;
  }

  refusal(token: string): string | null {
    const step = this.attempt(token);
    return step.ok ? null : step.reason;
  }

  card(id: number) {
    return this.position.cards[id];
  }

  /** Where each card is, or its status if it is off the liner. */
  where(...ids: number[]): string {
    return ids.map((id) => PLACES[this.card(id).place]?.name ?? this.card(id).status).join(' ');
  }

  status(...ids: number[]): string {
    return ids.map((id) => this.card(id).status).join(' ');
  }

  /** The places that a card may be moved to by hand. */
  reach(id: number): string[] {
    const moves = titanic.legal(this.state).filter((action) => action.type === 'move' && action.card === id);
    return moves
      .map((action) => titanic.encode(action).split('.')[2])
      .filter((name) => name !== this.where(id))
      .sort();
  }

  stops(): string[] {
    return [...new Set(this.view.stops.map(({ reason }) => reason))];
  }

  private attempt(token: string) {
    const action = titanic.decode(token);
    if (!action) throw new Error(`${token} is no action`);
    return titanic.apply(this.state, action);
  }
}

/** Only the cards named are on board, and the captain, who by default keeps to the bridge. The duty is met. */
export function arrange(
  { cards = {}, boats = {}, dice = {}, ...rest }: Arrangement = {},
  seed = seedFor(dice),
): Table {
  const { position } = titanic.start(DEFAULT_SETUP, seed);
  const turn = rest.turn ?? 1;
  const placings: Record<number, Placing> = { ...(turn < 22 && { [CAPTAIN]: 'S3' }), ...cards };
  const lastCalls = [10, 14, 17, 20, 23, 27];
  return new Table({
    seed,
    position: {
      ...position,
      duty: 'met',
      commander: turn < 22 ? CAPTAIN : null,
      carpathia: 0,
      cards: position.cards.map((card) => placed(card, placings[card.id])),
      boats: position.boats.map((boat) => ({
        ...boat,
        status: lastCalls[boat.id] < turn ? 'closed' : 'open',
        ...boats[boat.id + 1],
      })),
      ...rest,
    },
  });
}
