import type { JSX } from 'preact';
import { at, range } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { distance } from '../../data/board.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { type Cargo, HOLDS, type Ship } from '../../rules/state.ts';
import { CARGO_PAINT } from '../chart/shapes.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { reconsidering, withCourse } from '../driver/decisions.ts';
import { offersTo } from '../driver/questions.ts';
import { dockTexts } from '../texts/dock.ts';
import { names, shipNumber } from '../texts/names.ts';
import { Mark } from './CargoText.tsx';

function FullHold({
  controls: { setup, explainer },
  ship,
  cargo,
}: {
  controls: Controls;
  ship: Ship;
  cargo: Cargo;
}): JSX.Element {
  const { colour, to, pay } = cargo.certificate;
  const timed = setup.conditions.includes('dispatcher');
  const left = movesLeft(cargo);
  const texts = dockTexts.value;
  const term = left > 0 ? texts.term(left) : texts.late;
  // Pay comes first where it is the point, since a narrow hold cuts the line short.
  const paid = setup.variant === 'business';
  const detail = joined(paid && number(pay), timed ? term : names.value.dots(distance(ship.at, to)));
  return (
    <button type="button" class="hold" onClick={explainer(timed ? 'dispatcher' : 'certificate')}>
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
  controls: { play, explainer },
  ship,
  first,
}: {
  controls: Controls;
  ship: Ship;
  first: boolean;
}): JSX.Element {
  const texts = dockTexts.value;
  const reconsider =
    first && play.question.value?.kind === 'course' && offersTo(play.view.value, ship).length > 0;
  return (
    <button
      type="button"
      class={reconsider ? 'hold free inviting' : 'hold free'}
      onClick={
        reconsider
          ? () => play.decide(reconsidering(play.notes.peek(), ship))
          : explainer(ship.register ? 'register' : 'hold')
      }
    >
      <span>
        {ship.register && <Mark colour={ship.register} />} {reconsider ? texts.loadAfterAll : texts.freeHold}
      </span>
    </button>
  );
}

/** With two ships, the button that turns to the other. */
export function ShipSwitch({ controls }: { controls: Controls }): JSX.Element | null {
  const { play, setup } = controls;
  const [view, ship, kind] = [play.view.value, controls.ship.value, play.question.value?.kind];
  const other = view.ships.find(({ id, seat }) => seat === ship.seat && id !== ship.id);
  if (!other) return null;
  const maySwitch =
    kind === 'plan' ||
    kind === 'pick' ||
    (kind === 'course' && other.missed === 0) ||
    (kind === 'load' && offersTo(view, other).length > 0) ||
    (kind === 'landing' && view.turn.toMove.length > 1);

  /** A port that is chosen for this ship stays hers. */
  function turnTo(id: number): void {
    const port = kind === 'course' ? play.chosen.peek()?.key : undefined;
    const kept = port !== undefined && { plans: withCourse(view, play.notes.peek(), ship, port) };
    play.adjust({ ...kept, ship: id, selected: null });
  }

  return (
    <Button
      class="ship-switch"
      label={`${names.value.ship(shipNumber(setup, ship.id))}. ${dockTexts.value.otherShip}`}
      refusal={maySwitch ? null : dockTexts.value.thisShipFirst}
      onPress={() => turnTo(other.id)}
    >
      <ShipIcon colour={at(setup.seats, ship.seat).colour} />
      <small aria-hidden="true">
        {[1, 2].map((index) => (index === shipNumber(setup, ship.id) ? <b key={index}>{index}</b> : index))}
      </small>
    </Button>
  );
}

export function Holds({ controls }: { controls: Controls }): JSX.Element {
  const ship = controls.ship.value;
  return (
    <div class="holds">
      <ShipSwitch controls={controls} />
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
