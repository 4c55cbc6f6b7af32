import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../../../ui/kit/Button.tsx';
import { closeOnBack } from '../../../../ui/routes.ts';
import type { Dot } from '../../data/board.ts';
import { type Controls, toggleInQueue } from '../controls.ts';
import { dueAt, loadableAt } from '../driver/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { placeName } from '../texts/places.ts';
import { Offer } from './CargoText.tsx';
import { PortGrid } from './PortGrid.tsx';

const STOPS_NAMED = 8;

/** The queue in words, over the chart. */
export function TourNote({
  controls: {
    play,
    tour: { value: tour },
  },
}: {
  controls: Controls;
}): JSX.Element {
  const texts = dockTexts.value;
  const empty = play.view.value.placing ? texts.startEmpty : texts.tourEmpty;
  const named = tour.slice(0, STOPS_NAMED).map(placeName).join(' → ');
  return (
    <p class="board-note" role="status">
      {tour.length > STOPS_NAMED ? `${named}, ${texts.queued(tour.length - STOPS_NAMED)}` : named || empty}
    </p>
  );
}

/** Every port with its cargo. Taps build the ship's queue or, before the start, choose her port. */
export function Overview({ controls }: { controls: Controls }): JSX.Element {
  const { play, overview } = controls;
  const [view, ship, queue] = [play.view.value, controls.ship.value, controls.tour.value];
  useLayoutEffect(
    () => () => {
      overview.value = false;
    },
    [],
  );
  useLayoutEffect(
    () =>
      closeOnBack(() => {
        overview.value = false;
      }),
    [],
  );

  function badge(port: Dot): string | null {
    if (view.placing) return port === play.chosen.value?.key ? '' : null;
    return (
      queue
        .flatMap((stop, index) => (stop === port ? [index + 1] : []))
        .slice(0, 3)
        .join(', ') || null
    );
  }

  return (
    <PortGrid
      near={ship.at}
      badge={badge}
      detail={(port) =>
        dueAt(ship, port).length > 0 ? (
          <b class="good">{dockTexts.value.deliver}</b>
        ) : (
          <Offer cards={loadableAt(view, ship, port)} brief />
        )
      }
      refusal={(port) => (port === ship.at && queue.length === 0 ? dockTexts.value.alreadyHere : null)}
      onPress={(port) => (view.placing ? play.choose(port) : toggleInQueue(controls, port))}
    />
  );
}

export function OverviewButton({ controls: { play, overview } }: { controls: Controls }): JSX.Element {
  function toggle(): void {
    play.stop();
    overview.value = !overview.value;
  }
  return <Button icon="globe" label={dockTexts.value.overview} pressed={overview.value} onPress={toggle} />;
}
