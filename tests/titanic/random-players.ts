import { type Draw, pick, stream } from '../../src/engine/chance.ts';
import { randomPolicy } from '../../src/games/titanic/bots/random.ts';
import { sensible } from '../../src/games/titanic/bots/sensible.ts';
import { PLACES, POOP } from '../../src/games/titanic/data/liner.ts';
import type { Action } from '../../src/games/titanic/rules/actions.ts';
import { occupantsOf } from '../../src/games/titanic/rules/boats.ts';
import { refusalOf } from '../../src/games/titanic/rules/handlers.ts';
import { NOWHERE, type Position, type State } from '../../src/games/titanic/rules/state.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';

const OFF_THE_LINER = ['seated', 'water', 'saved', 'gone'];

function faultsOf({ cards, boats, turn, commander }: Position): string[] {
  const inBoats = boats.flatMap(occupantsOf);
  const faults = cards.map((card) => {
    const aboard = card.place !== NOWHERE;
    if (aboard === OFF_THE_LINER.includes(card.status))
      return `${card.id} is ${card.status} at ${card.place}`;
    if ((card.fate !== null) !== ['saved', 'gone'].includes(card.status))
      return `${card.id} has the wrong fate`;
    const seats = card.status === 'seated' || card.fate?.boat != null ? 1 : 0;
    if (inBoats.filter((id) => id === card.id).length !== seats)
      return `${card.id} has the wrong number of seats`;
    if (card.order && card.status !== 'free') return `${card.id} is ${card.status} with an order`;
    if (!aboard) return card.id === commander && `${card.id} commands from off the liner`;
    const { capacity, compartment, name } = PLACES[card.place];
    // T27 alone may overfill a place: the bridge.
    if (cards.filter(({ place, status }) => place === card.place && status !== 'bridge').length > capacity)
      return `${name} is over capacity`;
    return compartment.floods <= turn && card.place !== POOP && `${card.id} is in flooded ${name}`;
  });
  return [cards.length !== 32 && 'a card is missing', ...faults].filter((fault) => typeof fault === 'string');
}

type Player = (state: State, draw: Draw) => Action;

const orPlay = (position: Position, action: Action | undefined): Action =>
  action && !refusalOf(position, action) ? action : { type: 'play' };

export const PLAYERS: Record<string, Player> = {
  'by hand': (state, draw) => {
    const byHand = titanic
      .legal(state)
      .filter(({ type }) => state.position.choice || ['move', 'exchange', 'free', 'load'].includes(type));
    return state.position.choice || (byHand.length > 0 && draw(0, 5) > 0)
      ? pick(byHand, draw)
      : { type: 'play' };
  },
  'by orders': ({ position }, draw) =>
    orPlay(position, position.choice || draw(0, 9) > 0 ? randomPolicy(draw)(position)[0]?.action : undefined),
  // Sensible play reaches the boats and the water, which random play seldom does.
  'sensibly with slips': (state, draw) =>
    draw(0, 5) === 0
      ? pick(titanic.legal(state), draw)
      : orPlay(state.position, sensible(state.position)[0]?.action),
};

export function playRandomly(seed: number, player: Player, visit: (state: State) => void) {
  const draw = stream(seed, 'test');
  let state = titanic.start({ berths: seed % 2 === 0 ? 'standard' : 'shuffled', roles: [0, 1, null] }, seed);
  let plays = 0;
  for (let count = 0; titanic.actor(state) !== null; count++) {
    const action = player(state, draw);
    const step = titanic.apply(state, action);
    if (!step.ok || count > 3000) throw new Error(`Seed ${seed} is stuck at ${titanic.encode(action)}`);
    if (action.type === 'play') plays++;
    state = step.state;
    visit(state);
  }
  return { state, plays };
}

/** Throws if a game does not end, or if a card is missing, a place overfull or anyone under water. */
export function checkGame(seed: number, player: Player): void {
  const { state, plays } = playRandomly(seed, player, ({ position }) => {
    const faults = faultsOf(position);
    if (faults.length > 0) throw new Error(`Seed ${seed}, turn ${position.turn}: ${faults}`);
  });
  if (state.position.cards.some(({ fate }) => !fate))
    throw new Error(`Seed ${seed} left a card without a fate`);
  // A turn breaks off at most once for each officer.
  if (plays > 36 + 3) throw new Error(`Seed ${seed} took ${plays} plays`);
}
