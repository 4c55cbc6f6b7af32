import { describe, expect, test } from 'vitest';
import { traceCoastline } from '../../src/games/mercury/build/coastline.ts';
import bends from '../../src/games/mercury/data/bends.json';
import {
  DOT_COUNT,
  dotNamed,
  isPort,
  LANES,
  NAMED_DOTS,
  NEIGHBOURS,
  PORTS,
} from '../../src/games/mercury/data/board.ts';
import { boxAround, boxAt, grown, overlap } from '../../src/games/mercury/ui/chart/boxes.ts';
import { closestCopies, LANE_LINES, lineThrough, PLACES } from '../../src/games/mercury/ui/chart/lanes.ts';
import { project } from '../../src/games/mercury/ui/chart/projection.ts';
import {
  outlineWithin,
  readCoastline,
  writeOutline,
} from '../../src/games/mercury/ui/chart/render/coastline.ts';
import { visibleCopies } from '../../src/games/mercury/ui/chart/render/lines.ts';
import { between, nearestCopy, span } from '../../src/ui/camera/view.ts';

const shores = readCoastline(traceCoastline());

/** Where a lane may cross what is drawn as land: longitude, latitude and a radius in degrees. */
const PASSAGES = {
  'Suez Canal': [32.45, 30.4, 1.4],
  'Panama Canal': [-79.65, 9.1, 0.6],
  Bosporus: [29.05, 41.1, 0.35],
  Dardanelles: [26.5, 40.25, 0.55],
};
const HARBOUR_APPROACH = 0.8;

function encloses(outline, { x, y }) {
  let inside = false;
  for (let index = 0, before = outline.at(-1); index < outline.length; before = outline[index++]) {
    const point = outline[index];
    if (
      point.y > y !== before.y > y &&
      x < point.x + ((before.x - point.x) * (y - point.y)) / (before.y - point.y)
    )
      inside = !inside;
  }
  return inside;
}

/** The shores of this world and of its neighbours on both sides, cut down to an area. */
function outlinesIn(area) {
  return [-360, 0, 360].flatMap((shift) => {
    const home = { ...area, x: area.x - shift };
    return shores
      .filter(({ box }) => overlap(box, home))
      .map((shore) => outlineWithin(shore, home, 0).map(({ x, y }) => ({ x: x + shift, y })));
  });
}

function onLand(point, outlines = outlinesIn(boxAt(point, 1))) {
  return outlines.filter((outline) => encloses(outline, point)).length % 2 === 1;
}

const inPassage = (point) =>
  Object.values(PASSAGES).some(([lon, lat, radius]) => span(project(lon, lat), point) < radius);
const nameOf = ({ dots }) => `${NAMED_DOTS[dots[0]].id} ${NAMED_DOTS[dots.at(-1)].id}`;
const position = ({ x, y }) =>
  `${((Math.atan(Math.sinh((-y * Math.PI) / 180)) * 180) / Math.PI).toFixed(2)}, ${x.toFixed(2)}`;

/** Latitude and longitude of each point of a line that is on land, sampled every sixteenth of a degree. */
function aground(line, harbour?) {
  const outlines = outlinesIn(grown(boxAround(line), 1));
  return line
    .slice(1)
    .flatMap((to, index) => {
      const samples = Math.ceil(span(line[index], to) * 16);
      return Array.from({ length: samples }, (_, sample) => between(line[index], to, sample / samples));
    })
    .filter(
      (point) =>
        onLand(point, outlines) && !inPassage(point) && !(harbour && span(harbour, point) < HARBOUR_APPROACH),
    )
    .map(position);
}

describe('the lanes as drawn', () => {
  test('the check tells land from water, and finds a lane without its bends aground', () => {
    const [sahara, chukotka, patagonia] = [project(10, 25), project(-177, 67), project(-69, -45)];
    expect([sahara, chukotka, patagonia].map((point) => onLand(point))).toEqual([true, true, true]);
    expect([project(-30, 30), project(180, 0), project(51, 42)].map((point) => onLand(point))).toEqual([
      false,
      false,
      false,
    ]);
    expect(aground([PLACES[dotNamed('baltic')], PLACES[dotNamed('skagerrak')]])).not.toEqual([]);
  });

  test('no lane crosses land, except in canals, narrow straits and harbour approaches', () => {
    const faults = LANES.flatMap((lane, index) => {
      const found = aground(LANE_LINES[index], isPort(lane.dots[0]) && PLACES[lane.dots[0]]);
      return found.length > 0 ? [`${nameOf(lane)}: ${found.length} from ${found[0]} to ${found.at(-1)}`] : [];
    });
    expect(faults).toEqual([]);
  });

  test('the two canals are the only sea dots on land', () => {
    expect(PLACES).toHaveLength(DOT_COUNT);
    const ashore = [...PLACES.keys()].filter((dot) => !isPort(dot) && onLand(PLACES[dot]));
    expect(ashore.map((dot) => NAMED_DOTS[dot]?.id ?? position(PLACES[dot]))).toEqual(['suez', 'panama']);
  });

  test('every port has a shore close by', () => {
    const adrift = PORTS.filter(
      ({ dot }) =>
        !shores.some(({ points }) =>
          points.some(({ x, y }) => span({ x: nearestCopy(x, 0, 360), y }, PLACES[dot]) < 1),
        ),
    );
    expect(adrift.map(({ id }) => id)).toEqual([]);
  });

  test('no two dots are closer than two degrees', () => {
    const name = (dot) => NAMED_DOTS[dot]?.id ?? position(PLACES[dot]);
    const crowded = PLACES.flatMap((place, dot) =>
      PLACES.slice(0, dot).flatMap((other, earlier) =>
        span(place, other) < 2 ? [`${name(dot)} / ${name(earlier)}`] : [],
      ),
    );
    expect(crowded).toEqual([]);
  });

  test('every bend belongs to a lane', () => {
    expect(LANES.map(nameOf)).toEqual(expect.arrayContaining(Object.keys(bends)));
  });

  test('each step is drawn from its dot to the next, with no jump at the date line', () => {
    NEIGHBOURS.forEach((neighbours, dot) => {
      for (const next of neighbours) {
        const line = lineThrough([dot, next]);
        const end = line.at(-1);
        expect(span(line[0], PLACES[dot])).toBeCloseTo(0);
        expect(span({ x: nearestCopy(end.x, PLACES[next].x, 360), y: end.y }, PLACES[next])).toBeCloseTo(0);
        expect(span(line[0], end)).toBeLessThan(60);
      }
    });
  });

  test('a line across the edge of the window is drawn at both sides, and one out of sight not at all', () => {
    const view = { x: 0, y: 0, scale: 1, width: 360, height: 100 };
    const across = (...xs) => xs.map((x) => ({ x, y: 0 }));
    const drawn = (seen, line) => visibleCopies(seen, line).map((copy) => copy.map(({ x }) => x));
    expect(drawn(view, across(170, 200))).toEqual([
      [-10, 20],
      [350, 380],
    ]);
    expect(drawn(view, across(200, 210))).toEqual([[20, 30]]);
    expect(drawn({ ...view, scale: 4 }, across(170, 200))).toEqual([]);
  });

  test('dots are gathered the short way round the world', () => {
    const across = (...ids) => closestCopies(ids.map(dotNamed)).map(({ x }) => Math.round(x));
    expect(across('yokohama', 'vancouver')).toEqual([140, 237]);
    expect(across('london', 'new-york')).toEqual([0, -74]);
  });
});

test('a written shore reads back in place, whichever way and however far it steps', () => {
  const corners = [
    { x: -179, y: 130 },
    { x: 179.5, y: 130 },
    { x: 179.25, y: -150 },
  ];
  const { box } = readCoastline(writeOutline(corners))[0];
  expect(box).toEqual(boxAround(corners));
});

test('a shore cut down for one area encloses the same part of that area', () => {
  const largest = shores.reduce((one, other) => (one.points.length > other.points.length ? one : other));
  const home = largest.box.x > -180 ? 0 : -360;
  for (let x = -20; x < 150; x += 7) {
    for (let y = -100; y < 40; y += 7) {
      const centre = { x: x + home + 0.01, y: y + 0.01 };
      const outline = outlineWithin(largest, boxAt(centre, 10), 0);
      expect(outline.length).toBeLessThan(largest.points.length / 4);
      expect(encloses(outline, centre)).toBe(encloses(largest.points, centre));
    }
  }
});
