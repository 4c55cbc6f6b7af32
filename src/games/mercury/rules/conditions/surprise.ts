import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { SURPRISES, type Surprise, surpriseOn } from '../../data/surprises.ts';
import { callAtPort } from '../cargo.ts';
import { type Condition, changeCash, type Draft, type DraftShip, type Handler } from '../draft.ts';
import { showTop } from '../piles.ts';
import type { Table } from '../state.ts';

/** The ports that the player must choose between, if any. */
export function diversionPorts({ turn }: Table): readonly Dot[] {
  return turn.diversion ? at(SURPRISES, turn.diversion.surprise - 1).sentTo : [];
}

function send(draft: Draft, ship: DraftShip, port: Dot, event: Surprise): void {
  ship.at = port;
  draft.events.push({ type: 'sent', ship: ship.id, port });
  // A new ship starts in its port rather than entering it, so it pays no fee (M16).
  if (event.sinks) showTop(draft, port);
  else callAtPort(draft, ship);
}

/** M16. */
function sink(draft: Draft, ship: DraftShip): void {
  const certificates = ship.holds.map((cargo) => cargo.certificate);
  at(draft.state.players, ship.seat).sunk += certificates.length;
  draft.state.remaining -= certificates.length;
  ship.holds = [];
  ship.rewarded = false;
  draft.events.push({ type: 'sunk', ship: ship.id, certificates });
}

const divert: Handler<'divert'> = {
  candidates: ({ state }) => diversionPorts(state).map((port) => ({ type: 'divert', port })),
  refusal: ({ state }, { port }) => (diversionPorts(state).includes(port) ? null : 'no-diversion'),
  apply(draft, { port }) {
    const { diversion } = draft.state.turn;
    if (!diversion) return;
    draft.state.turn.diversion = null;
    send(draft, at(draft.state.ships, diversion.ship), port, at(SURPRISES, diversion.surprise - 1));
  },
};

/** M15–M17. */
export const surprise: Condition = {
  handlers: { divert },

  onStopAtSea(draft, ship) {
    const event = surpriseOn(ship.at);
    if (!event) return;
    const unpaid = event.cash > 0 && ship.rewarded;
    draft.events.push({ type: 'surprise', ship: ship.id, number: event.number, unpaid });
    if (!unpaid) changeCash(draft, ship.seat, event.cash, 'surprise', ship.at);
    if (event.cash > 0) ship.rewarded = true;
    ship.missed += event.missed;
    if (event.sinks) sink(draft, ship);
    if (event.sentTo.length > 1) draft.state.turn.diversion = { ship: ship.id, surprise: event.number };
    else if (event.sentTo.length === 1) send(draft, ship, at(event.sentTo, 0), event);
  },

  onDelivery(ship) {
    ship.rewarded = false;
  },
};
