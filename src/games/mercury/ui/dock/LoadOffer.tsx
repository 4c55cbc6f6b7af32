import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { chanceOnTime } from '../../bots/helm.ts';
import { distance } from '../../data/board.ts';
import { CARGO_PAINT } from '../chart/shapes.ts';
import { type Controls, setDeclined } from '../play/controls.ts';
import { percent } from '../play/port-facts.ts';
import type { StageOf } from '../play/stage.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { Mark } from './CargoText.tsx';

/** The certificate itself is the Load button. */
export function LoadOffer({
  controls: { bridge, pilot },
  stage,
}: {
  controls: Controls;
  stage: StageOf<'load'>;
}): JSX.Element {
  const texts = dockTexts.value;
  const { ship, certificate } = stage;
  const { id, colour, from, to, pay, term } = certificate;

  function answer(button: Element, load: boolean): void {
    pilot.pacer.answer(button, () => {
      if (!load) setDeclined(bridge, ship.id, [...at(bridge.plans.peek(), ship.id).declined, id]);
      pilot.carryOn(load ? { type: 'load', ship: ship.id, certificate: id } : undefined);
      // The next certificate, or the port cards, come under the finger.
      const next = bridge.stage.peek();
      if (next.kind === 'load') pilot.pacer.guard();
      else if (next.kind === 'course' && !next.ready) pilot.pacer.guard('spot');
    });
  }

  return (
    <div class="load-offer">
      <Button onPress={(button) => answer(button, false)}>{texts.leave}</Button>
      <button
        type="button"
        class="certificate"
        data-testid="load"
        onClick={({ currentTarget }) => answer(currentTarget, true)}
      >
        <span class="spine" style={{ background: CARGO_PAINT[colour] }}>
          <Mark colour={colour} />
        </span>{' '}
        <span>
          <strong>{texts.load}</strong> <b>{names.value.to(to)}</b>{' '}
          <small>{joined(names.value.dots(distance(from, to)), number(pay))}</small>{' '}
          {bridge.setup.conditions.includes('dispatcher') && (
            <small>
              {joined(texts.term(term), texts.onTime(percent(chanceOnTime(bridge.setup, ship, certificate))))}
            </small>
          )}
        </span>
      </button>
    </div>
  );
}
