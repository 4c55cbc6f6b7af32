import { expect, test } from 'vitest';
import { dragged, framed, limited, partWay, toBoard, toScreen } from '../../src/ui/camera/view.ts';

const board = { bounds: { x: 0, y: 0, width: 1000, height: 800 }, wraps: false, largestScale: 4 };
const globe = { ...board, wraps: true };
const view = { x: 500, y: 400, scale: 1, width: 200, height: 100 };
const corner = { x: 0, y: 0 };

test('a pinch keeps the same point under the fingers, even at the limit of zoom', () => {
  const [from, to] = [
    { x: 30, y: 80 },
    { x: 70, y: 20 },
  ];
  for (const [factor, scale] of [
    [2, 2],
    [50, 4],
  ]) {
    const after = dragged(view, from, to, factor, board);
    expect(after.scale).toBe(scale);
    expect(toScreen(after, toBoard(view, from))).toEqual(to);
  }
});

test('a drag stops at the edges, except sideways on a board that wraps', () => {
  const far = { x: 5000, y: 5000 };
  expect(toBoard(dragged(view, corner, far, 1, board), corner)).toEqual(corner);
  expect(toBoard(dragged(view, corner, far, 1, globe), corner)).toEqual({ x: -4600, y: 0 });
});

test('zooming out stops at the whole board, or at one width of a board that wraps', () => {
  expect(limited({ ...view, x: 0, scale: 0.001 }, board)).toMatchObject({ x: 500, y: 400, scale: 0.125 });
  expect(limited({ ...view, scale: 0.001 }, globe).scale).toBe(0.2);
});

test('a rectangle is framed within its padding, and reached the short way round', () => {
  const rectangle = { x: 900, y: 300, width: 80, height: 20 };
  const framing = { padding: { x: 20, y: 10 } };
  expect(framed({ ...view, x: 50 }, rectangle, framing, globe)).toMatchObject({ x: -60, y: 310, scale: 2 });
});

test('a rectangle is framed above what covers the bottom of the window', () => {
  const after = framed(view, { x: 400, y: 400, width: 10, height: 30 }, { coveredBelow: 40 }, board);
  expect([400, 430].map((y) => toScreen(after, { x: 400, y }).y)).toEqual([0, 60]);
});

test('a scale within the tolerance is kept, but never one that would crop the rectangle', () => {
  const scaleFrom = (scale) =>
    framed({ ...view, scale }, { x: 400, y: 400, width: 100, height: 10 }, { tolerance: 0.7 }, board).scale;
  expect([1, 1.5, 2.1].map(scaleFrom)).toEqual([2, 1.5, 2]);
});

test('a point that both ends of a flight show stays in view throughout', () => {
  const [from, to] = [
    { ...view, scale: 0.25 },
    { ...view, x: 860, scale: 4 },
  ];
  for (let share = 0; share <= 1; share += 0.1) {
    expect(toScreen(partWay(from, to, share), { x: 880, y: 400 }).x).toBeLessThan(view.width);
  }
});
