import { at } from '../../../../engine/lists.ts';
import { clamp, type Point, type View } from '../../../../ui/camera/view.ts';
import { type Dot, NEIGHBOURS } from '../../data/board.ts';
import { lineThrough, PLACES } from './lanes.ts';
import type { Layout } from './layout.ts';
import { splitAt } from './polylines.ts';
import type { ChartProps, ChartShip, ChartVoyage } from './props.ts';
import { liftAt, pixelOf } from './spacing.ts';

export interface Pose {
  readonly ship: ChartShip;
  readonly pixel: Point;
  readonly westward: boolean;
  readonly underWay: boolean;
}

interface Glide {
  readonly voyage: ChartVoyage;
  readonly from: Dot;
  readonly line: readonly Point[];
  readonly start: number;
}

export interface ShipMotion {
  /** Takes note of new props. `still` skips the glide. */
  follow(props: Pick<ChartProps, 'ships' | 'voyage'>, time: number, still: boolean): void;
  /** `view` may be on its way to the layout's. */
  posesAt(layout: Layout, view: View, ships: readonly ChartShip[], time: number): Pose[];
}

/** Remembers what the props do not say: which way each ship last headed, and how far a glide has got. */
export function createShipMotion(): ShipMotion {
  const westward = new Map<number, boolean>();
  let before: Pick<ChartProps, 'ships' | 'voyage'> | null = null;
  let glide: Glide | null = null;

  function follow(
    { ships, voyage }: Pick<ChartProps, 'ships' | 'voyage'>,
    time: number,
    still: boolean,
  ): void {
    if (before && voyage !== before.voyage) {
      glide = null;
      const first = voyage?.path[0];
      if (voyage && first !== undefined) {
        const left = before.ships.find(({ id }) => id === voyage.ship)?.at ?? first;
        const from = at(NEIGHBOURS, first).includes(left) && voyage.path.at(-1) !== left ? left : first;
        const line = lineThrough([from, ...voyage.path]);
        westward.set(voyage.ship, at(line, line.length - 1).x < at(line, 0).x);
        if (!still && voyage.milliseconds > 0) glide = { voyage, from, line, start: time };
      }
    }
    before = { ships, voyage };
  }

  function posesAt(layout: Layout, view: View, ships: readonly ChartShip[], time: number): Pose[] {
    if (glide && time >= glide.start + glide.voyage.milliseconds) glide = null;
    return ships.map((ship, index) => {
      const own = glide?.voyage.ship === ship.id ? glide : null;
      const share = own
        ? (1 - Math.cos(clamp((time - own.start) / own.voyage.milliseconds, 0, 1) * Math.PI)) / 2
        : 1;
      const onLane = pixelOf(view, own ? at(splitAt(own.line, share)[1], 0) : at(PLACES, ship.at));
      const [slot, end] = [at(layout.shipPixels, index), pixelOf(layout.view, at(PLACES, ship.at))];
      // A ship lies a little off her dot. She drops the old offset and takes up the new one gradually.
      const lift = own ? liftAt(own.from, layout.size) * (1 - share) ** 3 : 0;
      const x = onLane.x + (slot.x - end.x) * share ** 3;
      const y = onLane.y + (slot.y - end.y) * share ** 3 - lift;
      return { ship, pixel: { x, y }, westward: westward.get(ship.id) ?? false, underWay: own !== null };
    });
  }

  return { follow, posesAt };
}
