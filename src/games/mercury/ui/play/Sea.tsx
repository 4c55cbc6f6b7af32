import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { type Dot, isPort } from '../../data/board.ts';
import { Chart } from '../chart/Chart.tsx';
import { type Controls, chooseDot, chosenDot, setCourse, toggleInQueue } from './controls.ts';
import type { Ghost } from './ghost.ts';
import { chartCargo, chartShips, ghostShips, pictureOf } from './picture.ts';

/** A first tap chooses, where the dot answers the dock's question. Any other asks what it is. */
function tap({ bridge, panels, pilot }: Controls, dot: Dot | null): void {
  if (dot === null || pilot.pacer.running.peek()) return;
  const stage = bridge.stage.peek();
  const elsewhere = isPort(dot) && dot !== stage.ship.at;
  const answers =
    (stage.kind === 'place' && isPort(dot)) ||
    (stage.kind === 'divert' && stage.ports.includes(dot)) ||
    (stage.kind === 'landing' && stage.options.some(({ landing }) => landing.to === dot));
  if (panels.overview.peek() && stage.kind !== 'place' && isPort(dot)) toggleInQueue(bridge, dot);
  else if (answers && dot !== chosenDot(bridge)) chooseDot(bridge, dot);
  else if (stage.kind === 'course' && elsewhere && dot !== stage.port) setCourse(bridge, stage.ship.id, dot);
  else panels.sheet.value = { kind: 'dot', dot };
}

interface SeaProps {
  readonly controls: Controls;
  readonly ghost: ReadonlySignal<Ghost | null>;
  /** The height of the notes that lie over the chart. */
  readonly covered: ReadonlySignal<number>;
}

/** The chart of a game in play. */
export function Sea({ controls, ghost, covered }: SeaProps): JSX.Element {
  const { bridge, pilot } = controls;
  const { setup, view, stage } = bridge;
  const piles = useComputed(() => bridge.session.match.value.state.piles);
  const reservations = useComputed(() => view.value.reservations);
  const cargo = useComputed(() => piles.value && reservations.value && chartCargo(view.peek()));
  const picture = useComputed(() => pictureOf(controls));
  const ships = useComputed(() => [
    ...ghostShips(ghost.value?.ships ?? []),
    ...chartShips(view.value, pilot.voyage.value?.ship ?? stage.value.ship.id),
  ]);
  return (
    <Chart
      {...picture.value}
      ships={ships.value}
      cargo={cargo.value}
      coveredBelow={covered.value}
      voyage={pilot.voyage.value}
      flourish={pilot.flourish.value}
      surprises={setup.conditions.includes('surprise')}
      onTap={(dot) => tap(controls, dot)}
    />
  );
}
