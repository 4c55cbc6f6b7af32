import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import { type Dot, distance, isPort } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { Setup } from '../../rules/setup.ts';
import { NOWHERE, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { Mark } from '../dock/CargoText.tsx';
import { waitingIn } from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { menuTexts } from '../texts/menu.ts';
import { names, seatName, shipName } from '../texts/names.ts';
import { placeName, portsByName } from '../texts/places.ts';
import { termTexts } from '../texts/terms.ts';

export function describeShip(ship: Ship): string {
  const texts = menuTexts.value;
  if (ship.at === NOWHERE) return '';
  const cargo = ship.holds.map(({ certificate }) => names.value.to(certificate.to)).join(', ');
  return capitalised(
    joined(
      isPort(ship.at) ? texts.inPort(ship.at) : texts.atSea(ship.at),
      ship.register && names.value.types[ship.register],
      cargo || texts.empty,
      ship.missed > 0 && texts.misses(ship.missed),
    ),
  );
}

export function describeTerms({ conditions }: Setup, { from, to, pay, term }: Certificate): string {
  return joined(
    names.value.dots(distance(from, to)),
    number(pay),
    conditions.includes('dispatcher') && dockTexts.value.term(term),
  );
}

export function ShipRow({ view, ship }: { view: View; ship: Ship }): JSX.Element {
  const { setup } = view;
  return (
    <Row
      picture={<ShipIcon colour={at(setup.seats, ship.seat).colour} />}
      title={shipName(setup, ship) || termTexts.value.ship[0]}
      detail={describeShip(ship)}
    />
  );
}

/** Every card in a port, a line each. */
export function Pile({ view, port }: { view: View; port: Dot }): JSX.Element {
  return (
    <>
      {waitingIn(view, port).map(({ certificate, colour, reservedBy }, depth) => (
        <span key={certificate?.id ?? -1 - depth} class="pile-line">
          <Mark colour={colour} />{' '}
          {certificate
            ? joined(names.value.to(certificate.to), describeTerms(view.setup, certificate))
            : names.value.faceDown}
          {reservedBy !== undefined &&
            ` · ${dockTexts.value.reserved}: ${seatName(view.setup, reservedBy)}`}{' '}
        </span>
      ))}
    </>
  );
}

/** The whole board in words: every ship, then all waiting cargo, nearest first. */
export function CargoSheet({ controls: { play, ship, opener } }: { controls: Controls }): JSX.Element {
  const view = play.view.value;
  const from = ship.value.at;
  const ports = portsByName().filter((port) => waitingIn(view, port).length > 0);
  if (from !== NOWHERE) ports.sort((first, second) => distance(from, first) - distance(from, second));
  return (
    <Sheet title={dockTexts.value.cargoList} onClose={opener(null)}>
      <Rows>
        {view.ships.map((ship) => ship.at !== NOWHERE && <ShipRow key={ship.id} view={view} ship={ship} />)}
      </Rows>
      <Rows>
        {ports.map((port) => (
          <Row
            key={port}
            title={placeName(port)}
            detail={<Pile view={view} port={port} />}
            value={from === NOWHERE ? undefined : <small>{names.value.dots(distance(from, port))}</small>}
            onPress={opener({ kind: 'dot', dot: port })}
          />
        ))}
      </Rows>
    </Sheet>
  );
}
