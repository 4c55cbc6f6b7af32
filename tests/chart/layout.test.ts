import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARGO_PORTS, DOT_COUNT, dotNamed, PORTS } from '../../src/games/mercury/data/board.ts';
import { SHIP_COLOURS } from '../../src/games/mercury/rules/setup.ts';
import { boxAt, inWindow, overlap } from '../../src/games/mercury/ui/chart/boxes.ts';
import { edgeMarkers, MARKER_SIZE } from '../../src/games/mercury/ui/chart/edge-markers.ts';
import { framingOf, LIMITS } from '../../src/games/mercury/ui/chart/focus.ts';
import { PLACES } from '../../src/games/mercury/ui/chart/lanes.ts';
import { layOut } from '../../src/games/mercury/ui/chart/layout.ts';
import { project } from '../../src/games/mercury/ui/chart/projection.ts';
import { CARGO_SHAPES, SHIP_MARKS } from '../../src/games/mercury/ui/chart/shapes.ts';
import { createShipMotion } from '../../src/games/mercury/ui/chart/ship-motion.ts';
import { COUNTER, shipBox } from '../../src/games/mercury/ui/chart/spacing.ts';
import { dotTapped } from '../../src/games/mercury/ui/chart/taps.ts';
import { framed, limited, span, toScreen } from '../../src/ui/camera/view.ts';

const WINDOWS = [
  { width: 320, height: 220 },
  { width: 390, height: 400 },
];
const SCALES = [1, 1.7, 2.7, 4, 8, 26];
const pile = ['black', 'blue', 'green', 'red'].map((colour) => ({ colour }));
const ship = (at, id = 0) => ({ id, at, colour: 'red', badge: '', active: id === 0 });
const scene = (changes = {}) => ({
  ships: [],
  cargo: CARGO_PORTS.map(() => pile),
  marks: [],
  surprises: true,
  focus: [],
  ...changes,
});
// A little wider than any usual bold face at 12 px.
const names = (language = 'en') =>
  PORTS.map((port) => ({ width: port[language].length * 8 + 4, height: 15 }));
const over = (dot, scale, window = WINDOWS[1]) => limited({ ...PLACES[dot], scale, ...window }, LIMITS);
const focusedOn = (shown, window) => framed(over(0, 1, window), ...framingOf(shown), LIMITS);
const anyDot = fc.nat(DOT_COUNT - 1);

function faults({ labels, markers, view }) {
  return labels.flatMap((label, index) => {
    const inside =
      inWindow(label, view) && inWindow({ x: label.x + label.width, y: label.y + label.height }, view);
    const covers = [...markers, ...labels.slice(0, index)].some((box) => overlap(label, box));
    return inside && !covers ? [] : [`${PORTS[label.dot].id} at scale ${view.scale}`];
  });
}

describe.each(['en', 'ru'])('port names in %s', (language) => {
  test('stay inside the window and clear of all else at every zoom, and the active ship’s port is always named', () => {
    for (const { dot, id } of PORTS) {
      const shown = scene({
        ships: [ship(dot), ship(dot, 1)],
        marks: [{ dot, kind: 'stop', selected: true, label: '1' }],
      });
      for (const window of WINDOWS) {
        for (const scale of SCALES) {
          const layout = layOut(shown, over(dot, scale, window), names(language));
          expect(faults(layout)).toEqual([]);
          expect(layout.labels[0]?.dot, `${id} at scale ${scale}`).toBe(dot);
        }
      }
    }
  });

  test('both ends of a voyage are in view and named', () => {
    for (const from of PORTS) {
      for (const to of PORTS.filter(({ dot }) => (dot + from.dot) % 2 === Number(language === 'ru'))) {
        const shown = scene({ ships: [ship(from.dot)], focus: [from.dot, to.dot] });
        const layout = layOut(shown, focusedOn(shown, WINDOWS[1]), names(language));
        expect(faults(layout)).toEqual([]);
        expect(
          layout.labels.map(({ dot }) => dot),
          `${from.id} to ${to.id}`,
        ).toEqual(expect.arrayContaining(shown.focus));
      }
    }
  });

  test('close up, every port is named', () => {
    for (const { dot, id } of PORTS) {
      expect(
        layOut(scene(), over(dot, 10), names(language)).labels.map((label) => label.dot),
        id,
      ).toContain(dot);
    }
  });
});

test('zoomed right out, every port shows, and no counter hides another', () => {
  for (const window of WINDOWS) {
    const { pixels, view, size } = layOut(scene(), over(dotNamed('algiers'), 0, window), names());
    for (const { dot, id } of PORTS) {
      expect(inWindow(pixels[dot], view), id).toBe(true);
      for (const other of pixels.slice(0, dot))
        expect(span(pixels[dot], other), id).toBeGreaterThan(COUNTER * size * 0.9);
    }
  }
});

test('the world fills any window, with under a tenth of it beyond 70°N or 60°S, and most ports in view', () => {
  for (const window of [...WINDOWS, { width: 390, height: 500 }, { width: 900, height: 800 }]) {
    const view = focusedOn(scene({ focus: 'world' }), window);
    const [north, south] = [70, -60].map((latitude) => toScreen(view, project(0, latitude)).y);
    expect(Math.max(north, 0) + Math.max(view.height - south, 0)).toBeLessThan(view.height / 10);
    const { pixels } = layOut(scene(), view, names());
    expect(CARGO_PORTS.filter(({ dot }) => inWindow(pixels[dot], view)).length).toBeGreaterThan(15);
  }
});

test('every ship out of sight has a marker of its own inside the window, which points at her', () => {
  fc.assert(
    fc.property(
      fc.array(anyDot, { minLength: 2, maxLength: 12 }),
      fc.constantFrom(...WINDOWS),
      fc.nat(80),
      (dots, window, coveredBelow) => {
        const shown = scene({ ships: dots.map(ship), focus: [dots[0]], coveredBelow });
        const { view, shipPixels, labels } = layOut(shown, focusedOn(shown, window), names());
        const ships = shown.ships.map((each, index) => ({ ship: each, pixel: shipPixels[index] }));
        const free = { ...window, height: window.height - coveredBelow };
        const markers = edgeMarkers(ships, view, coveredBelow);
        expect(markers.map((marker) => marker.ship)).toEqual(
          ships.filter(({ pixel }) => !inWindow(pixel, free)).map((each) => each.ship),
        );
        for (const [index, { ship, pixel, angle }] of markers.entries()) {
          expect(inWindow(pixel, free, -MARKER_SIZE / 2)).toBe(true);
          expect(labels.some((label) => overlap(label, boxAt(pixel, MARKER_SIZE)))).toBe(false);
          for (const other of markers.slice(0, index))
            expect(span(pixel, other.pixel)).toBeGreaterThan(MARKER_SIZE - 1);
          const away = span(pixel, shipPixels[ship.id]);
          const pointedAt = { x: pixel.x + away * Math.cos(angle), y: pixel.y + away * Math.sin(angle) };
          expect(span(pointedAt, shipPixels[ship.id])).toBeCloseTo(0);
        }
      },
    ),
  );
});

test('each ship colour has a mark of its own, which no cargo has', () => {
  const shapes = [...SHIP_COLOURS.map((colour) => SHIP_MARKS[colour]), ...Object.values(CARGO_SHAPES)];
  expect(new Set(shapes).size).toBe(shapes.length);
});

test('with the whole world in view, no name strays far from its port', () => {
  const marks = PORTS.map(({ dot }) => ({ dot, kind: 'delivery', selected: false }));
  const shown = scene({ focus: 'world', marks });
  const { labels, pixels } = layOut(shown, focusedOn(shown, WINDOWS[0]), names());
  expect(labels.length).toBeGreaterThan(5);
  for (const label of labels)
    expect(overlap(label, boxAt(pixels[label.dot], 64)), PORTS[label.dot].id).toBe(true);
});

test('the first dot of any focus is in view, even in a sliver of a window', () => {
  fc.assert(
    fc.property(fc.array(anyDot, { minLength: 1 }), (focus) => {
      const view = focusedOn(scene({ focus }), { width: 320, height: 90 });
      expect(inWindow(layOut(scene(), view, names()).pixels[focus[0]], view)).toBe(true);
    }),
  );
});

test('the ship in focus is clear of notes that cover up to half of the window, even at Cape Horn', () => {
  for (const dot of PLACES.keys()) {
    const shown = scene({ ships: [ship(dot)], focus: [dot, (dot * 7) % PORTS.length], coveredBelow: 120 });
    const { shipPixels, size } = layOut(shown, focusedOn(shown, { width: 320, height: 245 }), names());
    const box = shipBox(shipPixels[0], size);
    expect([box.y > -1, box.y + box.height < 245 - 120], `dot ${dot}`).toEqual([true, true]);
  }
});

test('thirteen ships on one dot do not hide each other', () => {
  fc.assert(
    fc.property(anyDot, fc.constantFrom(...SCALES), (dot, scale) => {
      const ships = Array.from({ length: 13 }, (_, id) => ship(dot, id));
      const { shipPixels, size } = layOut(scene({ ships }), over(dot, scale), names());
      const boxes = shipPixels.map((slot) => shipBox(slot, size));
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    }),
  );
});

test('close up, no port covers a dot at sea', () => {
  const { pixels } = layOut(scene(), over(0, 8), names());
  for (const { dot, id } of PORTS) {
    expect(
      pixels.slice(PORTS.length).some((pixel) => overlap(boxAt(pixel, 4), boxAt(pixels[dot], 14))),
      id,
    ).toBe(false);
  }
});

test('a tap means a mark before a port, a port before a dot, a name as its port, and open sea as nothing', () => {
  const [london, dover] = ['london', 'dover'].map(dotNamed);
  const layout = layOut(scene(), over(london, 8), names());
  const [port, sea] = [layout.pixels[london], layout.pixels[dover]];
  const midway = { x: (port.x + sea.x) / 2, y: (port.y + sea.y) / 2 - 3 };
  const marks = [{ dot: dover, kind: 'landing', selected: false }];
  expect(dotTapped(layout, [], midway)).toBe(london);
  expect(dotTapped(layout, marks, midway)).toBe(dover);
  expect(dotTapped(layout, marks, port)).toBe(london);
  expect(dotTapped(layout, [], sea)).toBe(dover);
  const name = layout.labels.find(({ dot }) => dot === london);
  expect(dotTapped(layout, [], { x: name.x + 5, y: name.y + 5 })).toBe(london);
  expect(dotTapped(layout, [], { x: 20, y: 20 })).toBeNull();
});

describe('a voyage', () => {
  const [from, to] = ['north-sea', 'dover'].map(dotNamed);
  const ships = [ship(to)];
  const layout = layOut(scene({ ships }), over(to, 10), names());
  function begun(still) {
    const motion = createShipMotion();
    motion.follow({ ships: [ship(from)], voyage: null }, 0, still);
    motion.follow({ ships, voyage: { ship: 0, path: [to], milliseconds: 300 } }, 1000, still);
    return motion;
  }

  test('glides from the dot left to the dot reached, facing its way', () => {
    const motion = begun(false);
    expect(span(motion.posesAt(layout, layout.view, ships, 1000)[0].pixel, layout.pixels[from])).toBeCloseTo(
      0,
    );
    expect(motion.posesAt(layout, layout.view, ships, 1150)[0]).toMatchObject({
      underWay: true,
      westward: true,
    });
    expect(motion.posesAt(layout, layout.view, ships, 1300)[0]).toMatchObject({
      underWay: false,
      westward: true,
      pixel: layout.pixels[to],
    });
  });

  test('ends at once when it is withdrawn, or when motion is reduced', () => {
    const withdrawn = begun(false);
    withdrawn.follow({ ships, voyage: null }, 1010, false);
    for (const motion of [withdrawn, begun(true)]) {
      expect(motion.posesAt(layout, layout.view, ships, 1020)[0]).toMatchObject({
        underWay: false,
        pixel: layout.pixels[to],
      });
    }
  });
});
