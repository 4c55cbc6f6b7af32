import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../engine/lists.ts';
import type { Match } from '../../../engine/match.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Mercury } from '../rules/mercury.ts';
import { activeShips, NOWHERE } from '../rules/state.ts';
import { voyageOf } from '../rules/voyage.ts';
import { chartCargo, chartShips } from './board/picture.ts';
import { Chart } from './chart/Chart.tsx';

const GLIDE_MILLISECONDS = 240;

export function ReplayBoard({
  match,
  events,
}: {
  match: Match<Mercury>;
  events: readonly GameEvent[];
}): JSX.Element {
  const view = useMemo(() => match.rules.view(match.state), [match.state]);
  const sailed = events.find((event) => event.type === 'sailed');
  const voyage = useMemo(() => (sailed ? { ...sailed, milliseconds: GLIDE_MILLISECONDS } : null), [sailed]);
  const ship = view.ships[events.find((event) => 'ship' in event)?.ship ?? -1] ?? activeShips(view)[0];
  const bound = ship?.holds.map(({ certificate }) => certificate.to) ?? [];
  // Before it begins, a voyage shows all its work.
  const jobs = (match.actions.length === 0 && events.length === 0 && voyageOf(view.setup)?.jobs) || [];
  const hidden = view.setup.conditions.includes('broker');
  return (
    <Chart
      ships={chartShips(view, ship?.id ?? null)}
      voyage={voyage}
      cargo={chartCargo(view)}
      courses={sailed ? [{ dots: sailed.path, kind: 'course' }] : []}
      arrows={(hidden ? [] : jobs).map(([from, to]) => ({
        from,
        to,
        colour: at(view.piles, from)[0]?.colour ?? 'black',
        strong: true,
      }))}
      marks={bound.map((dot) => ({ dot, kind: 'delivery', selected: false }))}
      surprises={view.setup.conditions.includes('surprise')}
      focus={!ship || ship.at === NOWHERE ? 'world' : [ship.at, ...bound.slice(0, 1), ...jobs.flat()]}
      flourish={null}
    />
  );
}
