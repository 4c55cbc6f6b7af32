import { at } from '../../../../engine/lists.ts';
import { CARGO_PORTS, isPort } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { type Condition, changeCash, type Draft, type Handler } from '../draft.ts';
import { replacePile, takeFromPile, turnUp } from '../piles.ts';
import { activeShips, type Reservation, type State, type Table } from '../state.ts';
import { suits } from './register.ts';

export const BROKER_FEE = 2_000;
export const MOST_RESERVATIONS = 2;

export function ownReservations(table: Table): Reservation[] {
  return table.reservations.filter(({ seat }) => seat === table.turn.seat);
}

function pickable({ piles, turn }: State): Certificate[] {
  return turn.pick === null ? [] : at(piles, turn.pick).map((card) => card.certificate);
}

function dropReservation({ state }: Draft, id: number): Certificate | undefined {
  const dropped = state.reservations.find(({ certificate }) => certificate.id === id);
  state.reservations = state.reservations.filter((reservation) => reservation !== dropped);
  return dropped?.certificate;
}

const look: Handler<'look'> = {
  candidates: () => CARGO_PORTS.map(({ dot }) => ({ type: 'look', port: dot })),
  refusal({ state }, { port }) {
    if (!isPort(port)) return 'not-a-port';
    return at(state.piles, port).length === 0 ? 'empty-pile' : null;
  },
  apply(draft, { port }) {
    const { turn, piles } = draft.state;
    draft.events.push({ type: 'looked', seat: turn.seat, port });
    changeCash(draft, turn.seat, -BROKER_FEE, 'broker', port);
    turnUp(draft, port, at(piles, port));
    turn.pick = port;
  },
};

const reserve: Handler<'reserve'> = {
  candidates: ({ state }) => pickable(state).map(({ id }) => ({ type: 'reserve', certificate: id })),
  refusal({ state }, action) {
    const certificate = pickable(state).find(({ id }) => id === action.certificate);
    if (!certificate) return 'no-pick';
    if (ownReservations(state).length >= MOST_RESERVATIONS) return 'reservations-full';
    return activeShips(state).some((ship) => suits(ship, certificate)) ? null : 'wrong-register';
  },
  apply(draft, action) {
    const { state } = draft;
    const certificate = pickable(state).find(({ id }) => id === action.certificate);
    if (!certificate) return;
    takeFromPile(draft, certificate);
    state.reservations = [...state.reservations, { certificate, seat: state.turn.seat }];
    state.turn.pick = null;
    draft.events.push({ type: 'reserved', seat: state.turn.seat, certificate });
  },
};

const giveBack: Handler<'give-back'> = {
  candidates: ({ state }) =>
    ownReservations(state).map(({ certificate }) => ({ type: 'give-back', certificate: certificate.id })),
  refusal: ({ state }, action) =>
    ownReservations(state).some(({ certificate }) => certificate.id === action.certificate)
      ? null
      : 'not-reserved',
  apply(draft, action) {
    const certificate = dropReservation(draft, action.certificate);
    if (!certificate) return;
    const pile = at(draft.state.piles, certificate.from);
    replacePile(draft, certificate.from, [{ certificate, faceUp: true }, ...pile]);
    draft.events.push({ type: 'gave-back', seat: draft.state.turn.seat, certificate });
  },
};

/** M20 and M21. */
export const broker: Condition = {
  handlers: { look, reserve, 'give-back': giveBack },

  hidesTop: (state, port) => state.placing || !state.ships.some((ship) => ship.at === port),

  offers(state, ship) {
    const waitingHere = state.reservations.filter(({ certificate }) => certificate.from === ship.at);
    const reserved = waitingHere
      .filter(({ seat }) => seat === ship.seat || state.piles.every((pile) => pile.length === 0))
      .map(({ certificate }) => certificate);
    return state.turn.pick === ship.at ? [...reserved, ...pickable(state)] : reserved;
  },

  onOfferTaken(draft, certificate) {
    if (!dropReservation(draft, certificate.id)) draft.state.turn.pick = null;
  },

  keepsTurnOpen: (state) => pickable(state).length > 0,
};
