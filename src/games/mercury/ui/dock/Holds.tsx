import type { JSX } from 'preact';
import { at, range } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { distance } from '../../data/board.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { activeShips, type Cargo, HOLDS, type Ship } from '../../rules/state.ts';
import { CARGO_PAINT } from '../chart/shapes.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import { type Controls, setDeclined } from '../play/controls.ts';
import { offersTo } from '../play/stage.ts';
import { dockTexts } from '../texts/dock.ts';
import { names, shipNumber } from '../texts/names.ts';
import { Mark } from './CargoText.tsx';

function FullHold({
  controls: { bridge, panels },
  ship,
  cargo,
}: {
  controls: Controls;
  ship: Ship;
  cargo: Cargo;
}): JSX.Element {
  const { colour, to, pay } = cargo.certificate;
  const timed = bridge.setup.conditions.includes('dispatcher');
  const left = movesLeft(cargo);
  const texts = dockTexts.value;
  const detail = timed
    ? left > 0
      ? texts.term(left)
      : texts.late
    : `${names.value.dots(distance(ship.at, to))} · ${number(pay)}`;
  return (
    <button type="button" class="hold" onClick={panels.explainer(timed ? 'dispatcher' : 'certificate')}>
      <span class="spine" style={{ background: CARGO_PAINT[colour] }}>
        <Mark colour={colour} />
      </span>{' '}
      <span>
        <b>{names.value.to(to)}</b> <small class={timed && left <= 1 ? 'bad' : undefined}>{detail}</small>
      </span>
    </button>
  );
}

function FreeHold({
  controls: { bridge, panels },
  ship,
  first,
}: {
  controls: Controls;
  ship: Ship;
  first: boolean;
}): JSX.Element {
  const texts = dockTexts.value;
  const reconsider =
    first && bridge.stage.value.kind === 'course' && offersTo(bridge.view.value, ship).length > 0;
  return (
    <button
      type="button"
      class={reconsider ? 'hold free inviting' : 'hold free'}
      onClick={
        reconsider
          ? () => setDeclined(bridge, ship.id, [])
          : panels.explainer(ship.register ? 'register' : 'hold')
      }
    >
      <span>
        {ship.register && <Mark colour={ship.register} />} {reconsider ? texts.loadAfterAll : texts.freeHold}
      </span>
    </button>
  );
}

export function Holds({ controls }: { controls: Controls }): JSX.Element {
  const { setup, stage, view, attention } = controls.bridge;
  const { ship, kind } = stage.value;
  const other = activeShips(view.value).find(({ id }) => id !== ship.id);
  const maySwitch = kind === 'course' || (kind === 'landing' && view.value.turn.toMove.length > 1);
  return (
    <div class="holds">
      {other && (
        <Button
          class="ship-switch"
          label={`${names.value.ship(shipNumber(setup, ship.id))}. ${dockTexts.value.otherShip}`}
          refusal={maySwitch ? null : dockTexts.value.thisShipFirst}
          onPress={() => {
            attention.value = { swapped: attention.value.swapped, ship: other.id };
          }}
        >
          <ShipIcon colour={at(setup.seats, ship.seat).colour} />
          <small aria-hidden="true">
            {[1, 2].map((index) =>
              index === shipNumber(setup, ship.id) ? <b key={index}>{index}</b> : index,
            )}
          </small>
        </Button>
      )}
      {range(HOLDS).map((hold) => {
        const cargo = ship.holds[hold];
        return cargo ? (
          <FullHold key={hold} controls={controls} ship={ship} cargo={cargo} />
        ) : (
          <FreeHold key={hold} controls={controls} ship={ship} first={hold === ship.holds.length} />
        );
      })}
    </div>
  );
}
