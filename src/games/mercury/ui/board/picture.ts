import { at } from '../../../../engine/lists.ts';
import { passageTo } from '../../bots/steering.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import { NOWHERE, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { ChartArrow, ChartCourse, ChartMark, ChartProps, ChartShip } from '../chart/props.ts';
import type { Controls } from '../controls.ts';
import { loadableAt, portsInOrder, waitingIn } from '../plan/port-facts.ts';
import { shipNumber } from '../texts/names.ts';

/** Enough of a long plan to plan by, without burying the chart. */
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

function voyagePicture({ play, ship: { value: ship }, tour: { value: tour } }: Controls): Picture {
  const view = play.view.value;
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

/** What the chart shows for the present decision. */
export function pictureOf(controls: Controls): Picture {
  const { play, setup } = controls;
  const view = play.view.value;
  const question = play.question.value;
  const ship = controls.ship.value;
  const chosen = play.chosen.value?.key ?? null;
  const mark = (kind: ChartMark['kind'], dot: Dot): ChartMark => ({ dot, kind, selected: dot === chosen });
  const nothing = { courses: [], arrows: [], marks: [] };

  if (question?.kind === 'place' && chosen !== null) {
    const arrows = arrowsFrom(view, ship, [chosen], [chosen]);
    return {
      ...nothing,
      arrows,
      marks: [mark('stop', chosen)],
      focus: [chosen, ...arrows.map(({ to }) => to)],
    };
  }
  if (view.placing) return { ...nothing, focus: 'world' };
  if (at(setup.seats, ship.seat).captain) {
    const sailed = play.showing.value.find((event) => event.type === 'sailed');
    return { ...nothing, focus: sailed?.path.toReversed() ?? [ship.at] };
  }
  const voyage = voyagePicture(controls);
  switch (question?.kind) {
    case 'divert':
      return {
        ...nothing,
        marks: question.options.map(({ key }) => mark('landing', key)),
        focus: [ship.at, ...question.options.map(({ key }) => key)],
      };
    case 'load': {
      const dots = passageTo(view.setup, question.certificate.to).route(ship.at);
      const marks = [
        ...voyage.marks,
        { dot: question.certificate.to, kind: 'delivery', selected: true } as const,
      ];
      return { ...nothing, courses: [{ dots, kind: 'queued' }], marks, focus: dots };
    }
    case 'landing': {
      const landings = question.landings.map(({ landing }) => landing);
      const path = landings.find(({ to }) => to === chosen)?.path ?? [];
      const onward = passageTo(view.setup, question.port).route(chosen ?? ship.at);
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
