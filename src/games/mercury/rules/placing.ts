import { at } from '../../../engine/lists.ts';
import { isPort, PORTS } from '../data/board.ts';
import type { Handler } from './draft.ts';
import { showAllTops } from './piles.ts';
import { activeShips, NOWHERE, newTurn, type Ship, type Table } from './state.ts';

export function shipToPlace(table: Table): Ship | undefined {
  return activeShips(table).find((ship) => ship.at === NOWHERE);
}

/** M3: the last seat places first, and the first seat then opens the game. */
export const place: Handler<'place'> = {
  candidates: ({ state }) => (state.placing ? PORTS.map(({ dot }) => ({ type: 'place', port: dot })) : []),

  refusal({ state }, { port }) {
    if (!state.placing) return 'ships-placed';
    return isPort(port) ? null : 'not-a-port';
  },

  apply(draft, { port }) {
    const { state } = draft;
    const ship = at(state.ships, shipToPlace(state)?.id ?? -1);
    ship.at = port;
    draft.events.push({ type: 'placed', ship: ship.id, port });
    if (shipToPlace(state)) return;
    if (state.turn.seat > 0) {
      state.turn = newTurn(state.turn.seat - 1);
      return;
    }
    state.placing = false;
    showAllTops(draft);
    draft.events.push({ type: 'turn', seat: 0, round: state.round });
  },
};
