import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../../../ui/camera/view.ts';
import type { Pose } from './fleet.ts';
import type { Picture } from './layout.ts';
import { disc, fill, font, type Pen, placed, plate, shape, stroke, write } from './pen.ts';
import type { ChartFlourish } from './props.ts';
import { INK, IVORY, shipParts } from './shapes.ts';
import { shipSize } from './spacing.ts';

const WAITING_SIZE = 0.85;
const PLANNING_SIZE = 0.7;
const WAKE = 'M-18 5h-13M-20 1h-7';
const RIPPLE_MILLISECONDS = 300;
export const FLOURISH_MILLISECONDS = 900;

/** Painted under everything else, so that it tints nothing. */
export function paintHalo(pen: Pen, { layout, palette, planning }: Picture, poses: readonly Pose[]): void {
  for (const { ship, pixel } of poses) {
    if (!ship.active) continue;
    placed(pen, pixel, shipSize(layout.size), () =>
      fill(pen, disc(planning ? 15 : 22, { x: 0, y: -3 }), `${palette.course}29`, `${palette.course}73`),
    );
  }
}

function paintShip(pen: Pen, { ship, westward, underWay }: Pose): void {
  const { colour, badge, active, ghost } = ship;
  const heading = westward ? -1 : 1;
  pen.globalAlpha = ghost ? 0.45 : 1;
  pen.scale(heading, 1);
  if (underWay) stroke(pen, shape(WAKE), IVORY, 1.8);
  // The first part is a pale edge, which would show through a ghost.
  for (const [path, ...paints] of shipParts(colour).slice(ghost ? 1 : 0)) fill(pen, shape(path), ...paints);
  pen.scale(heading, 1);
  if (!badge) return;
  const reach = 3 + 3 * badge.length;
  fill(pen, plate(3 * heading - reach, -14, 2 * reach, 12, 3), active ? INK : IVORY, INK);
  pen.font = font(9.5);
  write(pen, badge, { x: 3 * heading, y: -4.5 }, active ? IVORY : INK);
}

export function paintShips(pen: Pen, { layout, planning }: Picture, poses: readonly Pose[]): void {
  const size = shipSize(layout.size) * (planning ? PLANNING_SIZE : 1);
  for (const pose of poses.toSorted((one, other) => Number(one.ship.active) - Number(other.ship.active)))
    placed(pen, pose.pixel, size * (pose.ship.active ? 1 : WAITING_SIZE), () => paintShip(pen, pose));
}

/** A ripple round the port, and the text rising from it, `age` milliseconds after they began. */
export function paintFlourish(
  pen: Pen,
  { layout, palette }: Picture,
  { dot, text }: ChartFlourish,
  age: number,
): void {
  const port = at(layout.pixels, dot);
  const left = (milliseconds: number): number => clamp(1 - age / milliseconds, 0, 1);
  const ripple = left(RIPPLE_MILLISECONDS) ** 2;
  const rise = left(FLOURISH_MILLISECONDS);
  const reach = text.length * 5 + 6;
  const place = {
    x: clamp(port.x, reach, layout.view.width - reach),
    y: Math.max(port.y - 60, 20) + 16 * rise ** 2,
  };
  pen.globalAlpha = ripple;
  stroke(pen, disc(30 - 21 * ripple, port), palette.better, 4);
  pen.globalAlpha = Math.min(1, rise / 0.3);
  pen.font = font(17);
  fill(pen, plate(place.x - reach, place.y - 18, 2 * reach, 24, 12), palette.blank, palette.better);
  write(pen, text, place, palette.better);
}
