import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARGO_PORTS, DOT_COUNT, dotNamed, PORTS } from '../../src/games/mercury/data/board.ts';
import { boxAt, inWindow, overlap } from '../../src/games/mercury/ui/chart/boxes.ts';
import { createFleet } from '../../src/games/mercury/ui/chart/fleet.ts';
import { framingOf, LIMITS } from '../../src/games/mercury/ui/chart/focus.ts';
import { PLACES } from '../../src/games/mercury/ui/chart/lanes.ts';
import { layOut } from '../../src/games/mercury/ui/chart/layout.ts';
import { COUNTER, shipBox } from '../../src/games/mercury/ui/chart/spacing.ts';
import { dotTapped } from '../../src/games/mercury/ui/chart/taps.ts';
import { framed, limited, span } from '../../src/ui/camera/view.ts';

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

test('the whole world shows every port, and no counter hides another', () => {
  for (const window of WINDOWS) {
    const shown = scene({ focus: 'world' });
    const { pixels, view, size } = layOut(shown, focusedOn(shown, window), names());
    for (const { dot, id } of PORTS) {
      expect(inWindow(pixels[dot], view), id).toBe(true);
      for (const other of pixels.slice(0, dot))
        expect(span(pixels[dot], other), id).toBeGreaterThan(COUNTER * size * 0.9);
    }
  }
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

test('thirteen ships on one dot do not hide each other', () => {
  fc.assert(
    fc.property(anyDot, fc.constantFrom(...SCALES), (dot, scale) => {
      const ships = Array.from({ length: 13 }, (_, id) => ship(dot, id));
      const { berths, size } = layOut(scene({ ships }), over(dot, scale), names());
      const boxes = berths.map((berth) => shipBox(berth, size));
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
    const fleet = createFleet();
    fleet.follow({ ships: [ship(from)], voyage: null }, 0, still);
    fleet.follow({ ships, voyage: { ship: 0, path: [to], milliseconds: 300 } }, 1000, still);
    return fleet;
  }

  test('glides from the dot left to the dot reached, facing its way', () => {
    const fleet = begun(false);
    expect(span(fleet.posesAt(layout, ships, 1000)[0].pixel, layout.pixels[from])).toBeCloseTo(0);
    expect(fleet.posesAt(layout, ships, 1150)[0]).toMatchObject({ underWay: true, westward: true });
    expect(fleet.posesAt(layout, ships, 1300)[0]).toMatchObject({
      underWay: false,
      westward: true,
      pixel: layout.pixels[to],
    });
  });

  test('ends at once when it is withdrawn, or when motion is reduced', () => {
    const withdrawn = begun(false);
    withdrawn.follow({ ships, voyage: null }, 1010, false);
    for (const fleet of [withdrawn, begun(true)]) {
      expect(fleet.posesAt(layout, ships, 1020)[0]).toMatchObject({
        underWay: false,
        pixel: layout.pixels[to],
      });
    }
  });
});
