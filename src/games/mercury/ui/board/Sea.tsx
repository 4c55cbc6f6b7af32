import { type ReadonlySignal, untracked, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Dot } from '../../data/board.ts';
import { Chart } from '../chart/Chart.tsx';
import type { Controls } from '../controls.ts';
import { glideMilliseconds } from '../driver/present.ts';
import { chartCargo, chartShips, ghostShips, pictureOf } from './picture.ts';
import { stampOf } from './stamp.ts';

/** A first tap chooses, where the dot answers the dock's question. Any other asks what it is. */
function tap(controls: Controls, dot: Dot | null): void {
  const { play, sheet } = controls;
  const question = play.question.peek();
  if (dot === null || !question) return;
  const answers = question.options.some(({ key }) => key === dot) && dot !== question.ship.at;
  if (answers && dot !== play.chosen.peek()?.key) play.choose(dot);
  else sheet.value = { kind: 'dot', dot };
}

interface SeaProps {
  readonly controls: Controls;
  readonly ghost: ReadonlySignal<readonly Dot[]>;
  /** The height of the notes that lie over the chart. */
  readonly covered: ReadonlySignal<number>;
}

/** The chart of a game in play. */
export function Sea({ controls, ghost, covered }: SeaProps): JSX.Element {
  const { play, setup, ship } = controls;
  const { view } = play;
  const piles = useComputed(() => play.session.match.value.state.piles);
  const reservations = useComputed(() => view.value.reservations);
  const cargo = useComputed(() => piles.value && reservations.value && chartCargo(view.peek()));
  const covering = useComputed(() => controls.planner.value !== null);
  // The planner hides the chart, which keeps its picture meanwhile.
  const picture = useComputed(() =>
    covering.value ? untracked(() => pictureOf(controls)) : pictureOf(controls),
  );
  const ships = useComputed(() => [...ghostShips(ghost.value), ...chartShips(view.value, ship.value.id)]);
  const voyage = useComputed(() => {
    const sailed = play.showing.value.find((event) => event.type === 'sailed');
    return sailed ? { ...sailed, milliseconds: glideMilliseconds(sailed.path) } : null;
  });
  const delivery = useComputed(() =>
    [play.showing.value, play.shown.value].find((events) => events.some(({ type }) => type === 'delivered')),
  );
  const flourish = useComputed(() => stampOf(view.peek(), delivery.value ?? []));
  return (
    <Chart
      {...picture.value}
      ships={ships.value}
      cargo={cargo.value}
      coveredBelow={covered.value}
      voyage={voyage.value}
      flourish={flourish.value}
      surprises={setup.conditions.includes('surprise')}
      onTap={(dot) => tap(controls, dot)}
    />
  );
}
