import { at } from '../../../../engine/lists.ts';
import { passageTo } from '../../bots/steering.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import { NOWHERE, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { ChartArrow, ChartCourse, ChartMark, ChartProps, ChartShip } from '../chart/props.ts';
import { shipNumber } from '../texts/names.ts';
import type { Bridge } from './bridge.ts';
import { type Controls, chosenDot, tourOfShip } from './controls.ts';
import { loadableAt, portsInOrder, waitingIn } from './port-facts.ts';

/** Enough of a long queue to plan by, without burying the chart. */
const LEGS_SHOWN = 6;

export function chartShips(
  { setup, ships }: Pick<View, 'setup' | 'ships'>,
  active: number | null,
): ChartShip[] {
  return ships
    .filter((ship) => ship.at !== NOWHERE)
    .map(({ id, at: dot, seat }) => ({
      id,
      at: dot,
      colour: at(setup.seats, seat).colour,
      badge: setup.shipsEach > 1 ? String(shipNumber(setup, id)) : '',
      active: id === active,
    }));
}

export function ghostShips(dots: readonly Dot[]): ChartShip[] {
  return dots.map((dot, index) => ({
    id: -1 - index,
    at: dot,
    colour: 'white',
    badge: '',
    active: false,
    ghost: true,
  }));
}

export function chartCargo(view: View): ChartProps['cargo'] {
  return PORTS.map(({ dot }) =>
    waitingIn(view, dot).map(({ colour, reservedBy }) => ({
      colour,
      reservedBy: view.setup.seats[reservedBy ?? -1]?.colour,
    })),
  );
}

function arrowsFrom(view: View, ship: Ship, ports: readonly Dot[], strong: readonly Dot[]): ChartArrow[] {
  return ports.flatMap((port) =>
    loadableAt(view, ship, port).flatMap(({ certificate, onTop }) =>
      certificate && onTop ? [{ ...certificate, strong: strong.includes(port) }] : [],
    ),
  );
}

type Picture = Pick<ChartProps, 'courses' | 'arrows' | 'marks' | 'focus'>;

function legsOf({ setup }: View, from: Dot, tour: readonly Dot[]): ChartCourse[] {
  return tour.slice(0, LEGS_SHOWN).map((port, leg) => ({
    dots: passageTo(setup, port).route(tour[leg - 1] ?? from),
    kind: leg === 0 ? 'course' : 'queued',
  }));
}

function voyagePicture(bridge: Bridge): Picture {
  const view = bridge.view.value;
  const { ship } = bridge.stage.value;
  const tour = tourOfShip(bridge);
  const courses = legsOf(view, ship.at, tour);
  const stops = tour.slice(0, LEGS_SHOWN);
  const marks: ChartMark[] = [
    ...ship.holds.map(
      ({ certificate }) => ({ dot: certificate.to, kind: 'delivery', selected: false }) as const,
    ),
    ...[...new Set(stops)].map(
      (dot, index) =>
        ({
          dot,
          kind: 'stop',
          selected: index === 0,
          label: tour.length > 1 ? String(stops.indexOf(dot) + 1) : undefined,
        }) as const,
    ),
  ];
  const focus = courses[0]?.dots ?? [ship.at, ...portsInOrder(view, ship).withWork.slice(0, 2)];
  return { courses, marks, focus, arrows: arrowsFrom(view, ship, stops.slice(0, 1), stops) };
}

function stagePicture(bridge: Bridge, running: boolean): Picture {
  const view = bridge.view.value;
  const stage = bridge.stage.value;
  const { ship } = stage;
  const chosen = chosenDot(bridge);
  const mark = (kind: ChartMark['kind'], dot: Dot): ChartMark => ({ dot, kind, selected: dot === chosen });
  const nothing = { courses: [], arrows: [], marks: [] };

  if (stage.kind === 'place' && chosen !== null) {
    const arrows = arrowsFrom(view, ship, [chosen], [chosen]);
    return {
      ...nothing,
      arrows,
      marks: [mark('stop', chosen)],
      focus: [chosen, ...arrows.map(({ to }) => to)],
    };
  }
  if (view.placing) return { ...nothing, focus: 'world' };
  if (stage.kind === 'computer') return { ...nothing, focus: [ship.at] };
  const voyage = voyagePicture(bridge);
  if (running) return voyage;
  switch (stage.kind) {
    case 'divert':
      return {
        ...nothing,
        marks: stage.ports.map((port) => mark('landing', port)),
        focus: [ship.at, ...stage.ports],
      };
    case 'load': {
      const dots = passageTo(view.setup, stage.certificate.to).route(ship.at);
      const marks = [
        ...voyage.marks,
        { dot: stage.certificate.to, kind: 'delivery', selected: true } as const,
      ];
      return { ...nothing, courses: [{ dots, kind: 'queued' }], marks, focus: dots };
    }
    case 'landing': {
      const landings = stage.options.map(({ landing }) => landing);
      const path = landings.find(({ to }) => to === chosen)?.path ?? [];
      const onward = passageTo(view.setup, stage.port).route(chosen ?? ship.at);
      return {
        arrows: [],
        courses: [
          { dots: onward, kind: 'queued' },
          { dots: path, kind: 'course' },
        ],
        marks: landings.map(({ to }) => mark('landing', to)),
        focus: [ship.at, ...landings.map(({ to }) => to)],
      };
    }
    default:
      return voyage;
  }
}

/** What the chart shows for the present decision. */
export function pictureOf({ bridge, pilot, panels }: Controls): Picture {
  const voyage = pilot.voyage.value;
  const stage = bridge.stage.value;
  // The turn may pass before the ship has arrived, and the camera must stay with her.
  if (voyage && (voyage.ship !== stage.ship.id || stage.kind === 'computer'))
    return { courses: [], marks: [], arrows: [], focus: voyage.path.toReversed() };
  const picture = stagePicture(bridge, pilot.pacer.running.value);
  if (!panels.overview.value) return picture;
  const view = bridge.view.value;
  const everyPort = PORTS.map(({ dot }) => dot);
  const strong = [...tourOfShip(bridge), chosenDot(bridge) ?? NOWHERE];
  const tour = view.placing ? picture : voyagePicture(bridge);
  return { ...tour, arrows: arrowsFrom(view, stage.ship, everyPort, strong), focus: 'world' };
}
