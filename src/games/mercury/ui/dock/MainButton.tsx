import type { JSX } from 'preact';
import { Primary } from '../../../../ui/kit/Button.tsx';
import { Die } from '../../../../ui/kit/Die.tsx';
import { kitTexts } from '../../../../ui/kit/texts.ts';
import { willSail } from '../../rules/sailing.ts';
import { activeShips } from '../../rules/state.ts';
import { type Controls, chosenDot } from '../play/controls.ts';
import { portFor } from '../play/stage.ts';
import { dockTexts } from '../texts/dock.ts';

interface Meaning {
  readonly label: string;
  readonly die?: boolean;
  /** The choice that is owed first. */
  readonly refusal?: string | false;
  press?(): void;
}

function meaningOf({ bridge, pilot, panels }: Controls): Meaning {
  const texts = dockTexts.value;
  const stage = bridge.stage.value;
  const view = bridge.view.value;
  const dot = chosenDot(bridge);
  if (pilot.pacer.running.value)
    return { label: stage.kind === 'computer' && !pilot.sailsOn() ? texts.skip : texts.stop };
  // In the overview the question is out of sight, so the button only leads back to it.
  if (panels.overview.value && stage.kind !== 'place' && !(stage.kind === 'course' && stage.ready))
    return { label: kitTexts.value.done };
  switch (stage.kind) {
    case 'place':
    case 'divert':
      return {
        label: stage.kind === 'place' ? texts.startHere : texts.go,
        refusal: dot === null && (stage.kind === 'place' ? texts.chooseStart : texts.choosePort),
        press: () => dot !== null && pilot.carryOn({ type: stage.kind, port: dot }),
      };
    case 'load':
      return { label: texts.sail, die: true, refusal: texts.answerLoad };
    case 'landing':
      return {
        label: texts.go,
        press: () =>
          dot !== null && pilot.carryOn({ type: 'move', ship: stage.ship.id, die: stage.die, to: dot }),
      };
    case 'course': {
      const sails = activeShips(view).some(
        (ship) => willSail(view, ship) && portFor(view, ship, bridge.plans.value) !== ship.at,
      );
      return {
        label: sails ? texts.sail : texts.wait,
        die: sails,
        refusal: !stage.ready && texts.choosePort,
        press: pilot.sail,
      };
    }
    default:
      return { label: texts.skip, press: pilot.carryOn };
  }
}

export function MainButton({ controls }: { controls: Controls }): JSX.Element {
  const { pacer } = controls.pilot;
  const { label, die, refusal, press } = meaningOf(controls);

  function onPress(button: Element): void {
    if (pacer.running.peek()) pacer.interrupt();
    pacer.answer(button, () => {
      controls.panels.overview.value = false;
      press?.();
    });
  }

  return (
    <Primary refusal={refusal || null} onPress={onPress}>
      {die && <Die face={5} decorative />}
      {label}
    </Primary>
  );
}
