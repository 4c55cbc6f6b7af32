import { throwDie } from '../../../engine/chance.ts';
import { at } from '../../../engine/lists.ts';
import { isPort } from '../data/board.ts';
import { callAtPort } from './cargo.ts';
import type { Draft, DraftShip, Handler } from './draft.ts';
import { landings } from './landings.ts';
import { activeShips, type Ship, type Table } from './state.ts';

/** Asked before the throw. */
export function willSail(table: Table, ship: Ship): boolean {
  return ship.missed === 0 && !table.turn.staying.includes(ship.id);
}

function countMove(draft: Draft, ship: DraftShip): void {
  for (const condition of draft.conditions) condition.onMove?.(draft, ship);
}

/** M4. */
export const stay: Handler<'stay'> = {
  candidates: ({ state }) => activeShips(state).map(({ id }) => ({ type: 'stay', ship: id })),

  refusal({ state }, action) {
    const ship = state.ships[action.ship];
    if (ship?.seat !== state.turn.seat) return 'not-your-ship';
    if (state.turn.thrown) return 'already-thrown';
    if (!willSail(state, ship)) return 'not-sailing';
    if (!isPort(ship.at)) return 'not-in-port';
    return ship.holds.length > 0 ? 'cargo-aboard' : null;
  },

  apply({ state }, { ship }) {
    state.turn.staying = [...state.turn.staying, ship];
  },
};

/** M5 and M6. */
export const throwDice: Handler<'throw'> = {
  candidates: () => [{ type: 'throw' }],

  refusal: ({ state }) => (state.turn.thrown ? 'already-thrown' : null),

  apply(draft) {
    const { state } = draft;
    const { turn } = state;
    const toMove: number[] = [];
    for (const ship of state.ships) {
      if (ship.seat !== turn.seat) continue;
      if (willSail(state, ship)) {
        toMove.push(ship.id);
        continue;
      }
      draft.events.push({ type: ship.missed > 0 ? 'missed' : 'stayed', ship: ship.id });
      ship.missed = Math.max(0, ship.missed - 1);
      countMove(draft, ship);
    }
    at(state.players, turn.seat).moves += state.setup.shipsEach;
    turn.thrown = true;
    turn.pick = null;
    turn.toMove = toMove;
    turn.dice = toMove.map(() => throwDie(state.seed, state.throws++));
    if (toMove.length === 0) return;
    draft.events.push({ type: 'thrown', seat: turn.seat, dice: turn.dice });
    draft.revealed = true;
  },
};

/** M4 and M5. */
export const move: Handler<'move'> = {
  candidates: ({ state }) =>
    state.turn.toMove.flatMap((ship) =>
      [...new Set(state.turn.dice)].flatMap((die) =>
        landings(at(state.ships, ship).at, die).map(({ to }) => ({ type: 'move', ship, die, to })),
      ),
    ),

  refusal({ state }, action) {
    const ship = state.ships[action.ship];
    if (ship?.seat !== state.turn.seat) return 'not-your-ship';
    if (!state.turn.thrown) return 'not-thrown';
    if (!state.turn.toMove.includes(ship.id)) return 'not-sailing';
    if (!state.turn.dice.includes(action.die)) return 'no-such-die';
    return landings(ship.at, action.die).some(({ to }) => to === action.to) ? null : 'out-of-reach';
  },

  apply(draft, { ship: id, die, to }) {
    const { turn } = draft.state;
    const ship = at(draft.state.ships, id);
    const { path } = at(
      landings(ship.at, die).filter((landing) => landing.to === to),
      0,
    );
    turn.toMove = turn.toMove.filter((other) => other !== id);
    const used = turn.dice.indexOf(die);
    turn.dice = turn.dice.filter((_, index) => index !== used);
    ship.at = to;
    draft.events.push({ type: 'sailed', ship: id, die, path });
    countMove(draft, ship);
    for (const condition of draft.conditions) condition.onSail?.(draft, ship, path);
    if (isPort(to)) callAtPort(draft, ship);
    else for (const condition of draft.conditions) condition.onStopAtSea?.(draft, ship);
  },
};
